// The textbook solver: scanf, a vector of predecessors a position, and one queue.
// It reads moves between numbered positions, and prints what `solve --json` does.

#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>

enum Outcome { DRAW, WIN, LOSE };

int main() {
    std::vector<std::vector<int>> sources;
    std::vector<int> moves;
    for (int from, to; std::scanf("%d %d", &from, &to) == 2;) {
        size_t size = std::max<size_t>(moves.size(), std::max(from, to) + 1);
        sources.resize(size);
        moves.resize(size);
        sources[to].push_back(from);
        moves[from]++;
    }

    int positions = 0, counts[3] = {}, longest = 0;
    std::vector<char> outcome(moves.size(), DRAW);
    std::vector<int> distance(moves.size());
    std::queue<int> queue;
    for (size_t position = 0; position < moves.size(); position++) {
        // A number that no move names is no position.
        if (moves[position] == 0 && sources[position].empty()) continue;
        positions++;
        if (moves[position] == 0) {
            outcome[position] = LOSE;
            queue.push(position);
        }
    }
    for (; !queue.empty(); queue.pop()) {
        int to = queue.front();
        counts[int(outcome[to])]++;
        longest = distance[to];
        for (int from : sources[to]) {
            if (outcome[from] != DRAW) continue;
            // A move to a win decides nothing, unless it was the last that might not lose.
            if (outcome[to] == WIN && --moves[from] > 0) continue;
            outcome[from] = outcome[to] == LOSE ? WIN : LOSE;
            distance[from] = distance[to] + 1;
            queue.push(from);
        }
    }
    std::printf(
        "{\"positions\": %d, \"win\": %d, \"lose\": %d, \"draw\": %d, \"longest\": %d, \"start\": null}\n",
        positions, counts[WIN], counts[LOSE], positions - counts[WIN] - counts[LOSE], longest);
}
