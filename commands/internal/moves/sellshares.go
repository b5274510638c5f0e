package moves

import (
	"cmp"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "sell", Syntax: "COMPANY [N|N%|all] [double|doubles N]",
	Summary: "sell shares to the pool",
	About: `N counts ordinary shares, and is 1 if left out. "double" puts your 20%
certificate in the lot, in a title that has those, and "doubles 2" two of them.`,
	Examples: []string{"sell PRR 2", "sell PRR 20%", "sell PRR all"},
}, parseSellShares)

func parseSellShares(t *railInput) (events.Event, error) {
	double := t.keyword("double")
	doubles, err := words.Number[int]("a number of double certificates", cmp.Or(t.clause("doubles"), "0"))
	if err := cmp.Or(err, t.Counted(t.args, 1, 2)); err != nil {
		return nil, err
	}
	id, err := CompanyNamed(t.game, t.args[0])
	if err != nil && len(t.args) == 2 {
		if swapped, wrong := CompanyNamed(t.game, t.args[1]); wrong == nil {
			id, err, t.args[1] = swapped, nil, t.args[0]
		}
	}
	if err != nil {
		return nil, err
	}
	var held events.Percent
	for _, p := range t.status.Players {
		if p.Name == t.mover() {
			held = events.Percent(p.Shares[string(id)])
		}
	}
	share := t.company(id).Share
	if (double || doubles > 0) && len(t.args) == 1 {
		share *= 2 * events.Percent(min(max(doubles, 1), 100))
	}
	part, err := t.part(t.args[1:], share, held)
	return &events.SellShares{Company: id, Percent: part, Double: double, Doubles: doubles}, err
}

// part reads a number of shares, a percentage or "all". Left out, it is one share.
func (t *railInput) part(args []string, share, all events.Percent) (events.Percent, error) {
	switch {
	case len(args) == 0:
		return share, nil
	case len(args) > 1:
		return 0, t.Misused()
	case strings.EqualFold(args[0], "all"):
		return max(all, share), nil
	}
	digits, percent := strings.CutSuffix(args[0], "%")
	n, err := words.Number[events.Percent]("a number of shares, a percentage or all", digits)
	if percent {
		return n, err
	}
	return min(n, 1000) * share, err
}
