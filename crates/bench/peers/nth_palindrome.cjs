// A learner's answer to abc363-d, read line by line as most are.
"use strict";

/** @param {bigint} rank Among the palindromes after 0, from 0. */
function palindrome(rank) {
  for (let length = 1; ; length++) {
    const least = 10n ** BigInt((length - 1) >> 1);
    if (rank < 9n * least) {
      const half = String(least + rank);
      return half + [...half].reverse().slice(length % 2).join("");
    }
    rank -= 9n * least;
  }
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    console.log(line === "1" ? "0" : palindrome(BigInt(line) - 2n));
    process.exit(0);
  });
