package variants

import (
	"slices"

	"scrip/events"
)

// OldRules says in which ways a game still plays as an earlier revision of its
// title did. The table history says what each means. All are false at a title's
// latest revision.
type OldRules struct {
	SettlementsStayOpen      bool
	OrdersIgnoreCrossedMoves bool
	OrdersEndTheTurn         bool
	OrdersOverlookDangers    bool
	OrdersBuyOnlyFromTheIPO  bool
	SmallSalesDodgeTheLimits bool
	QuirksAskABankruptAtOnce bool
	QuirksNoticeClosures     bool
	LocalsRunWithoutARoute   bool
}

// amendment is one thing that a revision changed.
type amendment struct {
	// in is the revision that brought it to these titles.
	in     int
	titles []events.Title
	// before says what holds in a game at an earlier revision.
	before string

	// old switches the earlier behaviour on.
	old func(*OldRules)
	// components, in the notation of a variant file, turn those of this revision into the earlier ones.
	components string
	// known is all that a log of the earlier revision may hold.
	known func() *vocabulary
}

var (
	firstRailTitles = []events.Title{"1830", "1848", "1849", "1854", "1889"}
	firstTitles     = append([]events.Title{StockMarket}, firstRailTitles...)
)

// history is the one table of what changed in which revision, the oldest first.
// A title's latest revision is the greatest that names it here, or else 1.
var history = []amendment{
	{
		in: 2, titles: firstTitles, known: vocabularyIn("first-release.txt"),
		before: "Only the moves, orders, house rules and variant keys of the first release can be used, so that it can still open the game.",
	},
	{
		in: 2, titles: firstRailTitles, old: func(r *OldRules) { r.OrdersIgnoreCrossedMoves = true },
		before: "A standing order that crossed moves in the post is not judged against them, and holds even if its round has ended.",
	},
	{
		in: 2, titles: firstRailTitles, old: func(r *OldRules) { r.OrdersEndTheTurn = true },
		before: "An order to buy passes the rest of the turn in which it floats its company.",
	},
	{
		in: 2, titles: firstRailTitles, old: func(r *OldRules) { r.OrdersOverlookDangers = true },
		before: "An order does not stop when a company can be dumped on its owner, or when a private is about to lose its last share to exchange for.",
	},
	{
		in: 2, titles: firstRailTitles, old: func(r *OldRules) { r.OrdersBuyOnlyFromTheIPO = true },
		before: "An order to buy never takes a share from a company's treasury.",
	},
	{
		in: 2, titles: []events.Title{"1848", "1889"}, old: func(r *OldRules) { r.SmallSalesDodgeTheLimits = true },
		before: "A player over a limit may use up the one sale of a company on too few shares, and so stay over it.",
	},
	{
		in: 2, titles: []events.Title{"1849"}, old: func(r *OldRules) { r.QuirksAskABankruptAtOnce = true },
		before: "Under site_quirks too, a bankrupt player chooses to borrow or leave before the round ends, even if no company is left.",
	},
	{
		in: 2, titles: []events.Title{"1849"}, old: func(r *OldRules) { r.QuirksNoticeClosures = true },
		before: "Under site_quirks too, the token step notices at once a city that a closure has freed.",
	},
	{
		in: 2, titles: []events.Title{"1854"}, old: func(r *OldRules) { r.LocalsRunWithoutARoute = true },
		before: "A local is asked to run even if none of its trains has a route.",
	},
	{
		in: 2, titles: firstTitles, old: func(old *OldRules) { old.SettlementsStayOpen = true },
		before: "If two players each propose to settle the same fork, both proposals need everybody's vote.",
	},
}

// amendmentsOf lists what has changed in a title, and its latest revision.
func amendmentsOf(name events.Title) (all []amendment, latest int) {
	latest = 1
	for _, a := range history {
		if slices.Contains(a.titles, name) {
			all, latest = append(all, a), max(latest, a.in)
		}
	}
	return all, latest
}

// since lists what has changed after a revision.
func (t *Title) since(revision int) []amendment {
	for i, a := range t.amendments {
		if a.in > revision {
			return t.amendments[i:]
		}
	}
	return nil
}

// oldRules gathers the behaviour of a revision.
func (t *Title) oldRules(revision int) (rules OldRules) {
	for _, a := range t.since(revision) {
		if a.old != nil {
			a.old(&rules)
		}
	}
	return rules
}

// oldComponents lists the patches that lead from the present components to those
// of a revision, in the order in which they apply.
func (t *Title) oldComponents(revision int) (patches []table, err error) {
	for _, a := range slices.Backward(t.since(revision)) {
		if a.components == "" {
			continue
		}
		patch, err := parseTable(a.components)
		if err != nil {
			return nil, err
		}
		patches = append(patches, patch)
	}
	return patches, nil
}

// vocabulary is all that a log of a revision may hold, and nil if that has no limit.
func (t *Title) vocabulary(revision int) *vocabulary {
	for _, a := range t.since(revision) {
		if a.known != nil {
			return a.known()
		}
	}
	return nil
}

// Differences says how the game differs from one at its title's latest revision.
func (s *Setup) Differences() (sentences []string) {
	for _, a := range s.Title.since(s.Revision) {
		sentences = append(sentences, a.before)
	}
	return sentences
}
