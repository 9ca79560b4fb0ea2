// INVEST, ready to hand in. Months count from 1.
#include <algorithm>
#include <iostream>

const int L = 15;  // The lock-in.
const int N = 5;   // The products.
const int SIZE = 1000 + L;
const int IMPOSSIBLE = -1000000000;  // No total makes up for it.
int price[SIZE][N], buyBack[N];
int value[SIZE][N];  // It stays 0 after month m.
int held[SIZE][N], best[SIZE];

int main() {
  int m;
  std::cin >> m;
  for (int t = 1; t <= m; t++)
    for (int j = 0; j < N; j++) std::cin >> price[t][j];
  for (int j = 0; j < N; j++) std::cin >> buyBack[j];
  for (int t = 1; t <= m; t++)
    for (int j = 0; j < N; j++) value[t][j] = 2520 / price[t][j] * buyBack[j];

  for (int t = 1; t < m + L; t++) {
    best[t] = IMPOSSIBLE;
    for (int j = 0; j < N; j++) {
      held[t][j] = IMPOSSIBLE;
      if (t < L) continue;
      int window = 0;
      for (int i = t - L + 1; i <= t; i++) window += value[i][j];
      // The run goes on, or has just lasted L months.
      held[t][j] = std::max(held[t - 1][j] + value[t][j], best[t - L] + window);
      best[t] = std::max(best[t], held[t][j]);
    }
  }
  std::cout << best[m + L - 1] << '\n';
}
