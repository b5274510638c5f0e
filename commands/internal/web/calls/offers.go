package calls

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

// gap stands in a move's words where the page puts a value.
const gap = "{}"

// buttons are the scene's offers, ready for the page.
func (s *scene) buttons(cards []Card) []Offer {
	buttons, offers := voteButtons(s), s.offers()
	for _, o := range offers {
		button := buttonOf(o, s.status, cards)
		// Going broke and changing jobs are open at every turn, and are seldom what is wanted while there is a choice.
		switch o.Event.(type) {
		case *events.Broke:
			button.Aside = button.Aside || s.hasOtherThan(o.Verb)
		case *events.Job:
			button.Side = s.hasOtherThan(o.Verb)
		}
		buttons = append(buttons, button)
	}
	return buttons
}

// hasOtherThan reports whether the mover has an offer with another verb.
func (s *scene) hasOtherThan(verb string) bool {
	return slices.ContainsFunc(s.allOffers(), func(o moves.Offer) bool { return o.By == s.status.Mover && o.Verb != verb })
}

// buttonOf makes an offer ready for the page. Cards are those that it can be put on.
func buttonOf(o moves.Offer, status view.Status, cards []Card) Offer {
	button := Offer{
		Move: o.Line, Verb: o.Verb, By: o.By, Aside: o.By != status.Mover, Side: o.Side, Label: o.Label(status), About: o.About,
		Cost: moneyIfAny(status, o.Cost), Declines: o.Verb == "pass" || o.Verb == "done",
	}
	if repeats(button.About, button.Label) {
		button.About = ""
	}
	for _, choice := range o.Choices {
		shown := Choice{choice.Kind, choice.ID, choice.Label(status)}
		if hex, ok := o.Choice(moves.KindHex); ok && choice.Kind == moves.KindCity {
			shown.ID = hex.ID + "/" + choice.ID
		}
		button.Choices = append(button.Choices, shown)
	}
	button.On = subjectOf(button.Choices, cards)
	if amount, ok := o.Amount(); ok {
		button.Range = rangeOf(o, amount, status)
	}
	return button
}

// repeats reports whether a remark says nothing that a label does not.
func repeats(remark, label string) bool {
	said := append(strings.Fields(strings.ToLower(label)), "the")
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(remark)), func(word string) bool { return !slices.Contains(said, word) })
}

// subjectOf picks what an offer is put on: a place on the board, or else the first card that it names.
func subjectOf(choices []Choice, cards []Card) *Choice {
	for _, kind := range []moves.Kind{moves.KindCity, moves.KindHex, moves.KindSquare} {
		if i := slices.IndexFunc(choices, func(c Choice) bool { return c.Kind == kind }); i >= 0 {
			return &choices[i]
		}
	}
	// A train that has no price is one of a company's own.
	priced := slices.ContainsFunc(choices, func(c Choice) bool { return c.Kind == moves.KindPrice })
	for i, choice := range choices {
		if (priced || choice.Kind != moves.KindTrain) && slices.ContainsFunc(cards, func(c Card) bool { return c.Kind == choice.Kind && c.ID == choice.ID }) {
			return &choices[i]
		}
	}
	return nil
}

func rangeOf(o moves.Offer, amount moves.Choice, status view.Status) *Range {
	end := func(n int64) string { return moves.Choice{Kind: amount.Kind, ID: fmt.Sprint(n)}.Label(status) }
	value, _ := strconv.ParseInt(amount.ID, 10, 64) // It was written from a number.
	label := fmt.Sprintf("%s, %s to %s", words.Capitalised(string(amount.Kind)), end(o.Range.Min), end(o.Range.Max))
	if o.Range.Step > 1 {
		label += ", in steps of " + end(o.Range.Step)
	}
	return &Range{
		Label: label,
		Min:   o.Range.Min, Max: o.Range.Max, Step: max(1, o.Range.Step), Value: value,
		Move: strings.TrimSuffix(o.Line, o.Words) + o.WithAmount(gap),
	}
}

// voteButtons are a player's answers to the open proposals.
func voteButtons(s *scene) (buttons []Offer) {
	vote := func(verb string, line events.Seq, label, about string) {
		buttons = append(buttons, Offer{Move: fmt.Sprint(verb, " ", line), Verb: verb, By: s.me, Label: label, About: about})
	}
	open := s.game.Postal().Proposals
	for _, duty := range session.Duties(s.game, s.me) {
		verb, line, _ := strings.Cut(duty.Words, " ")
		if verb == "accept" || verb == "reject" {
			n, _ := strconv.Atoi(line) // A lone proposal needs no number.
			vote(verb, cmp.Or(events.Seq(n), open[0].Line), words.Capitalised(duty.Words), duty.About)
		}
	}
	for _, p := range open {
		withdraw := fmt.Sprint("reject ", p.Line)
		if p.By == s.me && !slices.ContainsFunc(buttons, func(b Offer) bool { return b.Move == withdraw }) {
			vote("reject", p.Line, "Withdraw", "your proposal to "+p.Aim)
		}
	}
	return buttons
}
