/// <reference types="astro/client" />

declare namespace App {
  interface Locals {
    catalog: import('../tools/publish/catalog.ts').Catalog;
  }
}
