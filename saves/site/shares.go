package site

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/view"
	"scrip/variants"
)

// holder is the player in a seat or, if place is set, that place.
type holder struct {
	seat  events.Seat
	place events.Place
}

// certificate is a certificate with the site's id.
type certificate struct {
	view.Certificate
	company events.Company
	number  int
	// share is the size of its company's smallest certificate.
	share events.Percent
}

func (c certificate) id() string { return fmt.Sprintf("%s_%d", c.company, c.number) }

func (c certificate) single() bool { return c.Percent == c.share && !c.President && !c.heldBack() }

func (c certificate) heldBack() bool { return c.Pledged && c.Place == events.IPO }

func (c certificate) double() bool { return c.Percent > c.share && !c.President }

func (c certificate) holder() holder {
	if c.Place != "" {
		return holder{place: c.Place}
	}
	return holder{seat: c.Seat}
}

func total(list []certificate) (sum events.Percent) {
	for _, c := range list {
		sum += c.Percent
	}
	return sum
}

// certificates lists a company's certificates, the one held longest first.
func (t *table) certificates(company events.Company) []certificate {
	all := t.rail.Certificates(company)
	if !slices.ContainsFunc(all, func(c view.Certificate) bool { return c.Place != events.IPO && c.Place != events.Treasury }) {
		// A company that closed starts again with its certificates in order.
		delete(t.numbers, company)
	}
	list, share := make([]certificate, len(all)), events.Percent(100)
	for _, c := range all {
		share = min(share, c.Percent)
	}
	for i, c := range all {
		list[i] = certificate{Certificate: c, company: company, number: c.Index, share: share}
		if numbers := t.numbers[company]; numbers != nil {
			list[i].number = numbers[c.Index]
		}
	}
	return list
}

// held is those of a company's certificates that one holder has.
func (t *table) held(company events.Company, by holder) []certificate {
	return slices.DeleteFunc(t.certificates(company), func(c certificate) bool { return c.holder() != by })
}

// lot finds the certificates that an action names, which have to be of one
// company and in one hand.
func (t *table) lot(ids []string) (lot []certificate, err error) {
	if len(ids) == 0 {
		return nil, misfit("It names no certificate.")
	}
	company, _, _ := strings.Cut(ids[0], "_")
	all := t.certificates(events.Company(company))
	for _, id := range ids {
		i := slices.IndexFunc(all, func(c certificate) bool { return c.id() == id })
		switch {
		case i < 0:
			return nil, misfit("%.40s has no certificate %.40q.", company, id)
		case slices.Contains(lot, all[i]):
			return nil, misfit("It names %s twice.", id)
		case len(lot) > 0 && all[i].holder() != lot[0].holder():
			return nil, misfit("%s is with %s, and %s with %s.", ids[0], t.describe(lot[0].holder()), id, t.describe(all[i].holder()))
		}
		lot = append(lot, all[i])
	}
	t.bringForward(lot, all)
	return lot, nil
}

// bringForward renumbers a holder's single shares so that those of a lot come
// first. The rules always move the first, and a file may name any.
func (t *table) bringForward(lot, all []certificate) {
	apart := func(c certificate) bool { return !c.single() || c.holder() != lot[0].holder() }
	order := slices.DeleteFunc(slices.Clone(lot), apart)
	order = append(order, slices.DeleteFunc(slices.Clone(all), func(c certificate) bool { return apart(c) || slices.Contains(lot, c) })...)
	numbers := make([]int, len(all))
	for _, c := range all {
		if numbers[c.Index] = c.number; !apart(c) {
			numbers[c.Index], order = order[0].number, order[1:]
		}
	}
	t.numbers[lot[0].company] = numbers
}

func (t *table) describe(h holder) string {
	if h.place != "" {
		return "the " + h.place.Label()
	}
	if h.seat == events.NoSeat {
		return "another company"
	}
	return string(t.name(h.seat))
}

// bought finds the one certificate that a purchase names.
func (t *table) bought(a *action) (certificate, error) {
	lot, err := t.lot(a.Shares)
	if err != nil {
		return certificate{}, err
	}
	switch c := lot[0]; {
	case len(lot) > 1:
		return c, misfit("A purchase is of one certificate, not %d.", len(lot))
	case c.Place == "":
		return c, misfit("%s is not for sale: %s holds it.", c.id(), t.describe(c.holder()))
	case c.heldBack():
		return c, misfit("%s is held back, and not for sale.", c.id())
	case c.President:
		return c, misfit("%s is the president's certificate, which is bought by setting the par price.", c.id())
	case a.Percent != nil && *a.Percent != c.Percent:
		return c, misfit("%s is %d%%, not %d%%.", c.id(), c.Percent, *a.Percent)
	default:
		return c, nil
	}
}

func readPurchase(t *table, a *action, who entity) (events.Event, error) {
	c, err := t.bought(a)
	switch {
	case err != nil:
		return nil, err
	case who.private == "":
		return &events.BuyShare{Company: c.company, From: c.Place, Percent: c.Percent}, nil
	case t.exchangedFor(who.private) != c.company:
		return nil, misfit("%s cannot be exchanged for a share of %s.", who.private, c.company)
	}
	return &events.Exchange{Private: who.private, From: c.Place}, nil
}

func (t *table) exchangedFor(id events.Private) events.Company {
	for _, private := range t.parts.Privates {
		for _, power := range private.Powers {
			if private.ID == id && power.Type == variants.Exchange {
				return power.Company
			}
		}
	}
	return ""
}

// writePurchase names the first single share in a place or, failing that, the double.
func (t *table) writePurchase(company events.Company, from events.Place) *action {
	a, there := &action{Type: "buy_shares"}, t.held(company, holder{place: from})
	for _, kind := range []func(certificate) bool{certificate.double, certificate.single} {
		if i := slices.IndexFunc(there, kind); i >= 0 {
			a.Shares, a.Percent = []string{there[i].id()}, &there[i].Percent
		}
	}
	return a
}

// sold works out the sale that an action's certificates come to.
func (t *table) sold(a *action, seller holder) (*events.SellShares, error) {
	lot, err := t.lot(a.Shares)
	if err != nil {
		return nil, err
	}
	if lot[0].holder() != seller {
		return nil, misfit("%s is with %s, not %s.", lot[0].id(), t.describe(lot[0].holder()), t.describe(seller))
	}
	named, share := total(lot), lot[0].share
	kept := total(t.held(lot[0].company, seller)) - named
	sale := &events.SellShares{Company: lot[0].company, Percent: *cmp.Or(a.Percent, &named), Double: slices.ContainsFunc(lot, certificate.double)}
	// A seller may keep some shares of the president's certificate, but not all.
	at, unsold := slices.IndexFunc(lot, func(c certificate) bool { return c.President }), named-sale.Percent
	presidency := at >= 0
	switch {
	case unsold != 0 && (!presidency || unsold < 0 || unsold >= lot[at].Percent || unsold%share != 0):
		return nil, misfit("Its certificates come to %d%%, not %d%%.", named, sale.Percent)
	case presidency && kept > 0 && (!t.KeepsOwnShare || kept > share || sale.Percent != named):
		return nil, misfit("The president's certificate cannot be sold while %d%% in other certificates is kept.", kept)
	}
	return sale, nil
}

func readSale(t *table, a *action, who entity) (events.Event, error) {
	return t.sold(a, holder{seat: who.seat})
}

// writeSale names the certificates that the rules would put in a lot.
func (t *table) writeSale(company events.Company, seller holder, percent events.Percent, double bool) *action {
	held := t.held(company, seller)
	only := func(kind func(certificate) bool) []certificate {
		return slices.DeleteFunc(slices.Clone(held), func(c certificate) bool { return !kind(c) })
	}
	singles := only(certificate.single)
	var large []certificate
	if double || total(singles) < percent {
		large = only(certificate.double)
	}
	inSingles := percent - total(large)
	if total(singles) < inSingles {
		president := only(func(c certificate) bool { return c.President })
		if large = append(large, president...); t.KeepsOwnShare {
			inSingles -= total(president)
		}
	}
	a := &action{Type: "sell_shares", Percent: &percent}
	for total(singles) > max(inSingles, 0) {
		singles = singles[:len(singles)-1]
	}
	for _, c := range slices.Concat(singles, large) {
		a.Shares = append(a.Shares, c.id())
	}
	return a
}

func readIssue(t *table, a *action, who entity) (events.Event, error) {
	treasury := holder{place: events.Treasury}
	sale, err := t.sold(a, treasury)
	switch {
	case err != nil:
		return nil, err
	case sale.Company != who.company:
		return nil, misfit("%s can issue only its own shares.", who.company)
	case sale.Double && len(a.Shares) < len(t.held(who.company, treasury)):
		return nil, misfit("The last certificate is issued only with all the others.")
	}
	return &events.Issue{Company: who.company, Percent: sale.Percent}, nil
}

// writeRedeem names one certificate, or as many single shares as are redeemed.
func (t *table) writeRedeem(e *events.Redeem) *action {
	a := t.writePurchase(e.Company, events.Pool)
	if a.Percent != nil && *a.Percent < e.Percent {
		a = t.writeSale(e.Company, holder{place: events.Pool}, e.Percent, false)
		a.Type = "buy_shares"
	}
	return a.by(e.Company, "")
}

func readRedeem(t *table, a *action, who entity) (events.Event, error) {
	if len(a.Shares) > 1 {
		lot, err := t.sold(a, holder{place: events.Pool})
		if err != nil {
			return nil, err
		} else if lot.Company != who.company || lot.Double {
			return nil, misfit("%s can redeem several certificates only if they are its own single shares.", who.company)
		}
		return &events.Redeem{Company: who.company, Percent: lot.Percent}, nil
	}
	c, err := t.bought(a)
	if err == nil && (c.company != who.company || c.Place != events.Pool) {
		err = misfit("%s can redeem only its own shares, from the pool.", who.company)
	}
	return &events.Redeem{Company: who.company, Percent: c.Percent}, err
}
