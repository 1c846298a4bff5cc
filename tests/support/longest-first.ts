import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Starts the files of the highest rank first, since a long one that started last would leave the other cores idle. */
export const startingWith = (rank: (file: TestSpecification) => number) =>
  class extends BaseSequencer {
    override async sort(files: TestSpecification[]) {
      return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
    }
  };
