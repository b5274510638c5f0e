package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

var _ = declareRail(words.Usage{
	Name: "exchange", Syntax: "PRIVATE|MINOR [for COMPANY] [ipo|treasury|pool]",
	Summary:  "swap a private or a minor for a share",
	About:    "A private may be swapped at any time. COMPANY is for a minor, and may be left out if only one would do.",
	Examples: []string{"exchange MH", "exchange MH pool", "exchange 7 for BNR"},
}, parseExchange)

func parseExchange(t *railInput) (events.Event, error) {
	into := t.clause("for")
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	if found := reservedExchanges(t, into); len(found) > 0 {
		return found[0], nil
	}
	if minor, err := words.Exact("company", t.args[0], t.game.Stocks()); into != "" || err == nil && t.company(events.Company(minor)).Unpriced {
		return parseMinorExchange(t, into)
	}
	id, err := t.private(t.args[0])
	if err != nil {
		return nil, err
	}
	t.madeBy(t.rail.UserOf(id))
	if len(t.args) == 1 {
		if found := legal(t, func(e *events.Exchange) bool { return e.Private == id }); len(found) > 0 {
			return found[0], nil
		}
	}
	from, err := t.source("")
	return &events.Exchange{Private: id, From: from}, err
}

func isReserved(e *events.Exchange) bool { return e.From == "" }

// reservedExchanges lists the legal exchanges for a reserved share that fit what was typed.
func reservedExchanges(t *railInput, into string) []*events.Exchange {
	return legal(t, func(e *events.Exchange) bool {
		return isReserved(e) && len(t.args) == 1 && strings.EqualFold(string(e.Minor)+string(e.Private), t.args[0]) &&
			(into == "" || e.For == "" || strings.EqualFold(string(e.For), into))
	})
}

// parseMinorExchange fills in the company, if it was not typed, and the place.
func parseMinorExchange(t *railInput, into string) (_ events.Event, err error) {
	e := &events.Exchange{}
	if e.Minor, err = CompanyNamed(t.game, t.args[0]); err != nil {
		return nil, err
	}
	switch found := legal(t, func(offer *events.Exchange) bool { return offer.Minor == e.Minor }); {
	case into != "":
		e.For, err = CompanyNamed(t.game, into)
	case len(found) == 1:
		e.For = found[0].For
	case len(found) == 0 && (t.status.Round == view.OperatingRound || len(legal(t, isReserved)) > 0):
		return e, nil // Naming a company would not help, and the rules say why.
	default:
		err = words.Errorf("Name the company whose share %s is to be exchanged for, as in \"exchange %[1]s for COMPANY\".", e.Minor)
	}
	if err == nil {
		e.From, err = t.source(e.For)
	}
	return e, err
}
