// The reference: its output is each test's answer.
#include <algorithm>
#include <iostream>

int main() {
  int count = 0;
  long long best = 0;
  std::cin >> count >> best;
  long long ending_here = best;
  for (int i = 1; i < count; ++i) {
    long long number = 0;
    std::cin >> number;
    ending_here = std::max(ending_here + number, number);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
