package t1854

import (
	"slices"

	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// splitForStart splits the majors that a start position says have split, before
// their shares are dealt.
func splitForStart(g *rail.Game, p *variants.RailStart) {
	for _, given := range p.Charters {
		if c := g.Company(given.ID); given.Split && isMajor(c) && !stateOf(g).Split.Has(c) {
			split(g, c)
		}
	}
}

// completeStart closes the locals that a start position leaves out.
func completeStart(g *rail.Game, p *variants.RailStart) error {
	for _, given := range p.Charters {
		if err := completeCompany(g, g.Company(given.ID), &given); err != nil {
			return err
		}
	}
	for i := range g.Companies {
		if c := &g.Companies[i]; isLocal(c) && !c.Started {
			g.Board.Release(c.Owner())
			g.Close(c)
		}
	}
	if len(parts.Minors(g)) > 2*len(freeLetters(g)) {
		return &variants.Error{Key: "start.companies", Problem: "more locals are left than the unformed local publics could take"}
	}
	return nil
}

func completeCompany(g *rail.Game, c *rail.Company, given *variants.StartCompany) error {
	key := "start.companies." + c.String()
	if c.Cell.In(variants.SplitZone) && isMajor(c) && !given.Split {
		return &variants.Error{Key: key, Problem: "a major at this price has split: add split = true"}
	}
	if given.Cash == nil && !isMajor(c) {
		g.Pay(c.Account, books.Bank, g.Treasury(c), "start position", c)
		g.Pay(books.Bank, c.Account, c.Spec.Treasury, "start position", c)
	}
	if given.Split && !isMajor(c) {
		return &variants.Error{Key: key + ".split", Problem: "only a major splits"}
	}
	if slices.ContainsFunc(c.Trains, func(t *rail.Train) bool { return !mayOwn(c, t) }) {
		return &variants.Error{Key: key + ".trains", Problem: "local publics own renewed trains, and nobody else does"}
	}
	if given.Mail != "" {
		m := contract(g, given.Mail)
		if m == nil || isLocal(c) || !c.Floated || contractsLeft(g, m) <= 0 {
			return &variants.Error{Key: key + ".mail", Problem: "a floated major or local public may have one of the contracts that are left: " + contractNames(g)}
		}
		stateOf(g).Mail[c.Index] = m.ID
	}
	if isPublic(c) && g.Held(c.Capital.Unsold, c) > 0 {
		return &variants.Error{Key: key, Problem: "both certificates of a local public are with players or in the pool"}
	}
	return nil
}
