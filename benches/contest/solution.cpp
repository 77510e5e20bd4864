// The usual solution to the ring game: a backward search that counts each position's losing moves.
#include <cstdio>
#include <utility>
#include <vector>

enum Result { LOOP, WIN, LOSE };

int main() {
  int cells;
  if (std::scanf("%d", &cells) != 1) return 1;
  std::vector<int> steps[2], moves_left[2], results[2];
  for (int player : {0, 1}) {
    int count;
    if (std::scanf("%d", &count) != 1) return 1;
    steps[player].resize(count);
    for (int &step : steps[player])
      if (std::scanf("%d", &step) != 1) return 1;
    moves_left[player].assign(cells, count);
    results[player].assign(cells, LOOP);
    results[player][0] = LOSE;
  }

  std::vector<std::pair<int, int>> settled{{0, 0}, {0, 1}};
  while (!settled.empty()) {
    auto [cell, player] = settled.back();
    settled.pop_back();
    int mover = 1 - player;
    bool is_lost = results[player][cell] == LOSE;
    for (int step : steps[mover]) {
      int from = cell >= step ? cell - step : cell - step + cells;
      if (results[mover][from] == LOOP && (is_lost || --moves_left[mover][from] == 0)) {
        results[mover][from] = is_lost ? WIN : LOSE;
        settled.push_back({from, mover});
      }
    }
  }

  const char *words[] = {"Loop", "Win", "Lose"};
  for (int player : {0, 1})
    for (int cell = 1; cell < cells; cell++)
      std::printf("%s%c", words[results[player][cell]], cell + 1 < cells ? ' ' : '\n');
}
