package session

import (
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/projection"
)

// NextWords lists the words that may follow some others in a move that is legal now.
// After no words, they are the verbs of the legal moves.
func NextWords(game *projection.Log, typed []string) (next []string) {
	for _, o := range OffersAt(game, "", game.Clock()) {
		offered, _ := words.Split(o.Words, nil) // An offer's words can be read.
		if len(offered) > len(typed) && slices.EqualFunc(offered[:len(typed)], typed, sameWord) {
			next = append(next, offered[len(typed)])
		}
	}
	slices.Sort(next)
	return slices.Compact(next)
}

// sameWord compares in any letter case, and without the & that a company's name may be typed without.
func sameWord(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, "&", ""), strings.ReplaceAll(b, "&", ""))
}

// NamesOf lists the things of a game that a placeholder of help stands for, such as HEX.
func NamesOf(game *projection.Log, placeholder string) []string {
	rail, isRail := game.Railway()
	switch {
	case placeholder == "COMPANY" || placeholder == "STOCK":
		return game.Stocks()
	case placeholder == "VERB":
		return NextWords(game, nil)
	case placeholder == "NAME":
		return texts(game.Header().Players)
	case placeholder == "HEX" && isRail:
		return texts(rail.Names().Hexes)
	case placeholder == "TILE" && isRail:
		return texts(rail.Names().Tiles)
	case placeholder == "ROUND":
		var rounds []string
		for _, round := range game.Rounds() {
			rounds = append(rounds, round.Name)
		}
		return rounds
	}
	return nil
}

func texts[T ~string](names []T) (all []string) {
	for _, name := range names {
		all = append(all, string(name))
	}
	return all
}
