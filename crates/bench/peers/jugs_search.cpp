// boj-2251 for many inputs, by a tuned search: two-dimensional marks that are stamped instead of
// cleared, a fixed queue, and buffered input and output.
// With -DSPELT_OUT, each of the six pours is also worked out by hand, with no loop over the jugs.
#include <algorithm>
#include <cstdio>

namespace {

constexpr int SIDE = 201;
int stamp[SIDE][SIDE];
unsigned char queue[SIDE * SIDE][2];
char output[1 << 16];
int used = 0;

bool read_number(int& number) {
    int byte = getchar_unlocked();
    if (byte == EOF) return false;
    for (number = 0; byte >= '0'; byte = getchar_unlocked()) number = number * 10 + byte - '0';
    return true;
}

void write_number(int number) {
    if (number >= 100) output[used++] = static_cast<char>('0' + number / 100);
    if (number >= 10) output[used++] = static_cast<char>('0' + number / 10 % 10);
    output[used++] = static_cast<char>('0' + number % 10);
    output[used++] = ' ';
}

}  // namespace

int main() {
    int A = 0, B = 0, C = 0;
    for (int round = 1; read_number(A) && read_number(B) && read_number(C); round++) {
        int tail = 0;
        auto visit = [&](int a, int b) {
            if (stamp[a][b] == round) return;
            stamp[a][b] = round;
            queue[tail][0] = a;
            queue[tail++][1] = b;
        };
        visit(0, 0);
        for (int head = 0; head < tail; head++) {
            int a = queue[head][0], b = queue[head][1], c = C - a - b;
#ifdef SPELT_OUT
            int a_to_b = std::min(a, B - b), b_to_a = std::min(b, A - a);
            visit(a - a_to_b, b + a_to_b);
            visit(a + b_to_a, b - b_to_a);
            visit(0, b);
            visit(a, 0);
            visit(std::min(A, a + c), b);
            visit(a, std::min(B, b + c));
#else
            const int capacity[3] = {A, B, C};
            for (int from = 0; from < 3; from++) {
                for (int to = 0; to < 3; to++) {
                    if (from == to) continue;
                    int jugs[3] = {a, b, c};
                    int poured = std::min(jugs[from], capacity[to] - jugs[to]);
                    jugs[from] -= poured;
                    jugs[to] += poured;
                    visit(jugs[0], jugs[1]);
                }
            }
#endif
        }
        for (int b = std::min(B, C); b >= 0; b--) {
            if (stamp[0][b] == round) write_number(C - b);
        }
        output[used - 1] = '\n';
        if (used > static_cast<int>(sizeof output) - 4 * SIDE) {
            std::fwrite(output, 1, used, stdout);
            used = 0;
        }
    }
    std::fwrite(output, 1, used, stdout);
}
