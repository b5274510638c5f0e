package moves

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Offer is a legal move as data. Hints, the list of moves, completion and the page's
// buttons are all made from offers.
type Offer struct {
	By events.Player
	// Event is legal as it stands, but for a roll, whose outcome is left to chance.
	Event events.Event
	Verb  string
	// Words is what to type: "run" for the best run, and a sample throw for table dice.
	Words string
	// Line is a line of a script, which names the mover if they are not next.
	Line string
	// About says what the move costs or does, and Cost is what its tile costs.
	About string
	Cost  events.Money
	// Side is set for a move that the game does not wait for, but allows meanwhile.
	Side bool
	// Range is set if the move may name any of several amounts. Words has one of them.
	Range *view.Range
	// Choices are all that the words name, in their order.
	Choices []Choice
}

// Offers describes legal moves, such as those of Log.Moves or Log.MovesAt.
func Offers(game *projection.Log, legal []view.Move) []Offer {
	offers := make([]Offer, len(legal))
	for i, move := range legal {
		o := Offer{
			By: game.Header().Players[move.By], Event: move.Event, Words: move.Event.Words(),
			About: move.About, Cost: move.Cost, Side: move.Side, Range: move.Range, Choices: ChoicesOf(move.Event),
		}
		if _, rolls := move.Event.(*events.Roll); rolls && game.Header().Dice == events.Table {
			o.Words, o.About = (&events.Roll{Outcome: sampleOutcome(game.Draw())}).Words(), "type what came up at the table"
		}
		if o.Line = o.Words; move.By != game.Next() {
			o.Line = ScriptLine(o.By, o.Words)
		}
		o.Verb, _, _ = strings.Cut(o.Words, " ")
		if run, runs := move.Event.(*events.Run); runs && len(run.Routes) > 0 {
			o.Words = o.Verb // The verb alone takes the best run, as this is.
		}
		offers[i] = o
	}
	return offers
}

// sampleOutcome shows how a draw at the table is typed.
func sampleOutcome(draw events.Draw) events.Outcome {
	outcome := events.Outcome{Order: draw.Shuffle}
	for i := range draw.Dice {
		outcome.Dice = append(outcome.Dice, events.Die(i+2)%draw.Sides+1)
	}
	return outcome
}

// Choice finds the first of the offer's choices that has one of some kinds.
func (o Offer) Choice(kinds ...Kind) (Choice, bool) {
	i := slices.IndexFunc(o.Choices, func(c Choice) bool { return slices.Contains(kinds, c.Kind) })
	if i < 0 {
		return Choice{}, false
	}
	return o.Choices[i], true
}

// Amount is the choice that Range is for, if the offer has a range.
func (o Offer) Amount() (Choice, bool) {
	if o.Range == nil {
		return Choice{}, false
	}
	return o.Choice(KindPrice, KindShares, KindPercent)
}

// WithAmount is the offer's words with other text in the place of its Amount.
func (o Offer) WithAmount(text string) string {
	amount, ok := o.Amount()
	if !ok {
		return o.Words
	}
	words := strings.Split(o.Words, " ")
	words[amount.word] = strings.Replace(words[amount.word], amount.ID, text, 1)
	return strings.Join(words, " ")
}

// Label says what the offer is in a few words, such as "Buy PRR from the pool". It
// leaves out an amount that is still to be chosen.
func (o Offer) Label(status view.Status) string {
	words := strings.Split(o.Words, " ")
	for _, choice := range o.Choices {
		words[choice.word] = choice.phrase(status, words[choice.word])
	}
	if amount, ok := o.Amount(); ok {
		words[amount.word] = ""
	}
	words[0] = strings.ToUpper(o.Verb[:1]) + strings.ReplaceAll(o.Verb[1:], "-", " ")
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}
