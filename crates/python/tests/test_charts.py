"""Charts that are views of a networkx graph."""

import networkx as nx
import pytest

from loopwise import dice

PAIRS = [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]


@pytest.mark.parametrize("kind", [nx.DiGraph, nx.MultiDiGraph])
def test_an_edge_view_is_its_edges(kind: type) -> None:
    graph = kind(PAIRS)
    nx.set_edge_attributes(graph, "red", "colour")
    for view in graph.edges, graph.edges(), graph.edges(data=True), graph.in_edges:
        made = dice.design_tournament(view).dice
        assert sorted(made.names) == ["paper", "rock", "scissors"]
        for winner, loser in PAIRS:
            assert dice.odds(made[winner], made[loser]).wins == 5


@pytest.mark.parametrize("kind", [nx.Graph, nx.MultiGraph])
def test_undirected_edges_are_refused(kind: type) -> None:
    graph = kind(PAIRS)
    for view in graph.edges, graph.edges(data=True), graph.edges("rock"):
        with pytest.raises(TypeError, match="doesn't say who wins"):
            dice.design_tournament(view)
