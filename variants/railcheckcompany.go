package variants

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/events"
)

func (r *Rail) validateCompany(c *RailCompany, grid [][]ChartCell) error {
	err := cmp.Or(
		oneOf("kind", "kind of company", &c.Kind, slices.Concat(companyKinds, r.own.Words.Company)...),
		checkCertificates("certificates", r.CertificatesOf(c)),
		within("float_percent", c.Float, 0, 100),
	)
	if digits, ok := strings.CutPrefix(c.Colour, "#"); !ok || len(digits) != 6 || strings.Trim(digits, "0123456789abcdefABCDEF") != "" {
		err = cmp.Or[error](err, invalid("colour", "%q is not a colour such as \"#32763f\"", clip(c.Colour)))
	}
	if slices.ContainsFunc([]string{"bank", "box", string(events.IPO), string(events.Pool)}, func(name string) bool { return sameKey(name, string(c.ID)) }) {
		err = cmp.Or[error](err, invalid("id", "is the name of an account in the books"))
	}
	if err != nil || c.Kind == BankCompany {
		return err
	}
	if c.Kind == LocalPublicCompany {
		err = onChart("start_cell", c.StartCell, grid)
	}
	return cmp.Or(err, counted("token_costs", len(c.TokenCosts), max(1, len(c.Homes)), maxTokens), r.validateHome(c))
}

func (r *Rail) validateHome(c *RailCompany) error {
	if c.Home == "" && len(c.Homes)+len(c.HomeChoices) == 0 && !r.own.Homeless {
		return invalid("home", "a company needs a home, homes or home_choices")
	}
	if len(c.HomeTiles) > 0 && c.Home == "" && len(c.Homes) == 0 {
		return nil // it builds its own city
	}
	for _, id := range slices.Concat(c.Homes, c.HomeChoices) {
		if r.slots(id, 0) == 0 {
			return invalid("homes", "%s has no city", id)
		}
	}
	if c.Home == "" {
		return nil
	}
	sharing := 0
	for _, other := range r.Companies {
		if other.Home == c.Home && other.HomeCity == c.HomeCity {
			sharing++
		}
	}
	if slots := r.slots(c.Home, c.HomeCity); slots < sharing {
		return invalid("home", "stop %d of %s has %d slots, and is the home of %d", c.HomeCity, c.Home, slots, sharing)
	}
	return nil
}

// slots returns how many tokens a printed stop holds: none unless it is a city.
func (r *Rail) slots(id events.Hex, stop int) int {
	for i := range r.Hexes {
		if r.Hexes[i].ID == id {
			if stops, _ := r.Hexes[i].Stops.Parse(r); stop < len(stops) {
				return stops[stop].Slots
			}
		}
	}
	return 0
}

func (r *Rail) validatePrivate(p *Private, grid [][]ChartCell) error {
	if n := len(p.CompanyPays); n != 0 && (n != 2 || p.CompanyPays[0] > p.CompanyPays[1]) {
		return invalid("company_pays", "must be the lowest price and then the highest")
	}
	for i := range p.Powers {
		if err := r.validatePower(&p.Powers[i], grid); err != nil {
			return under(fmt.Sprint("powers.", i), err)
		}
	}
	return cmp.Or(counted("powers", len(p.Powers), 0, maxRailKinds), within("lowest_auction_price", p.LowestAuctionPrice, 0, p.Price))
}

func (r *Rail) validatePower(p *Power, grid [][]ChartCell) error {
	err := cmp.Or(
		oneOf("type", "power", &p.Type, slices.Concat(powerTypes, r.own.Words.Power)...),
		oneOf("owner", "owner", &p.Owner, "", "player", "company", "either"),
		oneOf("gauge", "gauge", &p.Gauge, append([]string{""}, gauges...)...),
		r.checkPhase("phase", p.Phase),
		r.checkPhase("removed_in_phase", p.RemovedInPhase),
	)
	switch p.Type {
	case LayTile, LayTileAndToken, LayTileWhenSold, PortBonus, BonusMarker:
		return cmp.Or(err, counted("hexes", len(p.Hexes), 1, MaxHexes))
	case Exchange, ComesWithShare, ComesWithPresidency, ClosesOnFirstTrain, ClosesOnFirstRun:
		return cmp.Or(err, r.validateTie(p, grid))
	}
	return err
}

// validateGifts refuses a capitalisation or certificates under which a private cannot
// bring its share. The fault is named where a variant is likely to have made it.
func (r *Rail) validateGifts() error {
	for _, private := range r.Privates {
		for _, p := range private.Powers {
			if p.Company == FirstInOrder && r.Capitalisation != "incremental" {
				return invalid("capitalisation", `must be "incremental", because the private %s starts the first company of the order; or change privates.%[1]s.powers`, private.ID)
			}
			i := slices.IndexFunc(r.Companies, func(c RailCompany) bool { return c.ID == p.Company })
			if i < 0 || p.Type != ComesWithShare || p.Certificate < len(r.CertificatesOf(&r.Companies[i])) {
				continue
			}
			key := "certificates"
			if len(r.Companies[i].Certificates) > 0 {
				key = below("companies", string(p.Company)) + ".certificates"
			}
			return invalid(key, "%s needs at least %d, because the private %s comes with its certificate number %d after the president's; or change privates.%[3]s.powers",
				p.Company, p.Certificate+1, private.ID, p.Certificate)
		}
	}
	return nil
}

// validateTie checks a power that ties a private to a company.
func (r *Rail) validateTie(p *Power, grid [][]ChartCell) error {
	if p.Company == FirstInOrder && r.Capitalisation == "incremental" && (p.Type == ComesWithPresidency || p.Type == ClosesOnFirstTrain) {
		return nil
	}
	i := slices.IndexFunc(r.Companies, func(c RailCompany) bool { return c.ID == p.Company && c.Kind == MajorCompany })
	if i < 0 {
		return invalid("company", "this power needs a major company")
	}
	atPar := func(par ParCell) bool { return grid[par.Cell[0]][par.Cell[1]].Price == p.Par }
	switch {
	case p.Par != 0 && !slices.ContainsFunc(r.Chart.Par, atPar):
		return invalid("par", "%d is not a par price", p.Par)
	case r.giftsLike(p) > 1:
		return invalid("company", "another private comes with the same certificate of %s", p.Company)
	case p.Type == ComesWithShare:
		return within("certificate", p.Certificate, 1, len(r.CertificatesOf(&r.Companies[i]))-1)
	}
	return nil
}

// giftsLike counts the powers that hand out the same certificate as p, itself included.
func (r *Rail) giftsLike(p *Power) (n int) {
	for _, private := range r.Privates {
		for _, other := range private.Powers {
			if other.Type == p.Type && other.Company == p.Company &&
				(p.Type == ComesWithPresidency || p.Type == ComesWithShare && other.Certificate == p.Certificate) {
				n++
			}
		}
	}
	return n
}
