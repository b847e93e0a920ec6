"""The N-th palindrome in closed form, with GMP for the arithmetic and both conversions."""

import sys

from gmpy2 import mpz

text = sys.stdin.readline().strip()
rank = mpz(text)
# With p a power of ten, odd lengths take the ranks from 2p and even ones those from 11p.
power = mpz(10) ** (len(text) - 1)
if text[0] == "1":
    power //= 10
odd = text[0] != "1" or rank < 11 * power
half = (rank - power if odd else rank - 10 * power).digits()
sys.stdout.write(half + half[::-1][odd:] + "\n")
