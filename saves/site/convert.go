package site

import (
	"maps"
	"slices"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
	"scrip/variants"
)

// converter plays a game twice over, move by move: under its own rules, and as
// actions under the site's. The two may ask for different passes, which are put
// in or left out. In all else they have to agree.
type converter struct {
	own     *projection.Log
	ownRail projection.Railway
	site    *table

	seed    seed
	options []string
	actions []action
	// quirks is set if the game has the site's flaws too.
	quirks bool
	// held are the notes that wait until chat would change nothing on the site.
	held []move
}

// convert writes a game's moves as actions. Its error is a *parting if the rules
// given cannot follow them.
func (g *played) convert(rules *events.Header) (*converter, error) {
	c, err := g.newConverter(rules)
	if err != nil {
		return nil, err
	}
	for _, m := range g.moves {
		if err := c.follow(m); err != nil {
			return nil, &parting{line: m.line, cause: err}
		}
	}
	return c, nil
}

func (g *played) newConverter(rules *events.Header) (*converter, error) {
	// The runs have been judged once, and need no second search.
	header, err := variants.Amend(g.header, []string{string(variants.BestRun) + "=optional"})
	if err != nil {
		return nil, err
	}
	var ids []scalar
	for seat := range header.Players {
		ids = append(ids, number(seat+1))
	}
	c := &converter{seed: seedFor(g.names, g.order)}
	own, err := newTable(header, ids, g.began)
	if err != nil {
		return nil, err
	}
	if c.site, err = newTable(rules, ids, g.began); err != nil {
		return nil, err
	}
	for _, option := range own.Options {
		if own.rules.On(option) {
			c.options = append(c.options, string(option))
		}
	}
	c.own, c.ownRail, c.quirks = own.log, own.rail, own.rules.On(variants.SiteQuirks)
	if err := own.draw(c.seed); err != nil {
		return nil, err
	}
	return c, c.site.draw(c.seed)
}

// lead is positive while the site's game has skipped a step at which scrip's
// still waits, and negative for the reverse.
func (c *converter) lead() int {
	return c.site.rail.Waiting().Progress.Compare(c.ownRail.Waiting().Progress)
}

func over(log *projection.Log) bool { return log.Next() == events.NoSeat }

func (c *converter) follow(m move) error {
	if _, note := m.Event.(*events.Note); note {
		c.held = append(c.held, m)
	} else if err := c.followMove(m); err != nil {
		return err
	}
	for ; len(c.held) > 0 && c.site.overdueMove() == nil; c.held = c.held[1:] {
		c.site.now = m.at
		if err := c.record(c.held[0].By, c.held[0].Event); err != nil {
			return err
		}
	}
	return nil
}

// skips reports whether the site has gone past the step at which scrip waits. A
// choice that another company makes out of turn may come later there, but it does come.
func (c *converter) skips() bool {
	own, site := c.ownRail.Waiting(), c.site.rail.Waiting()
	return c.lead() > 0 && (site.Company == "" || site.Company == site.Operating || site.Company != own.Company || site.Step != own.Step)
}

func (c *converter) followMove(m move) error {
	_, pass := m.Event.(*events.Pass)
	skipped := pass && c.skips()
	c.site.now = m.at
	if _, err := c.own.Play(projection.Say{By: c.site.name(m.By), Event: m.Event, Time: m.at}); err != nil {
		return err
	}
	if !skipped {
		if err := c.record(m.By, m.Event); err != nil {
			return err
		}
	}
	for c.lead() < 0 && !over(c.site.log) {
		w := c.site.rail.Waiting()
		if err := c.record(w.Seat, &events.Pass{Company: w.Company, Private: w.Private}); err != nil {
			return err
		}
	}
	if over(c.own) && !over(c.site.log) {
		// A target or a limit has ended it, which on the site takes a player.
		if err := c.record(m.By, &events.EndGame{}); err != nil {
			return err
		}
	}
	if (c.lead() == 0 || over(c.own)) && !sameBooks(c.own.Status(), c.site.log.Status()) {
		return misfit("It would come to other cash, shares or prices.")
	}
	return nil
}

// record writes a move as an action, and plays that as an import would.
func (c *converter) record(by events.Seat, e events.Event) error {
	a, err := c.site.action(by, e)
	if err != nil || a.Type == "" {
		return err
	}
	a.ID, a.CreatedAt = events.Source(len(c.actions)+1), number(c.site.now.Unix())
	if err := c.site.play(a, a.ID); err != nil {
		return err
	}
	a.Auto, c.site.due = c.site.due, nil
	c.actions = append(c.actions, *a)
	if late := c.site.overdueMove(); late != nil && !c.quirks {
		// Without the site's flaws, that has been done already.
		return c.record(c.site.rail.Waiting().Seat, late)
	}
	return nil
}

func sameBooks(a, b view.Status) bool {
	same := a.Over == b.Over && a.Bank == b.Bank && len(a.Companies) == len(b.Companies)
	for i, p := range a.Players {
		same = same && p.Worth == b.Players[i].Worth && p.Cash == b.Players[i].Cash && maps.Equal(p.Shares, b.Players[i].Shares)
	}
	for _, c := range a.Companies {
		same = same && slices.ContainsFunc(b.Companies, func(d view.Company) bool { return c.ID == d.ID && c.Cash == d.Cash && c.Price == d.Price })
	}
	return same
}
