package t1835

import (
	"cmp"
	"maps"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// tables are the title's own tables in its TOML.
type tables struct {
	packet          [][]events.Private
	extraCertAt     events.Percent
	nationalisation struct {
		Above events.Percent `toml:"above_percent"`
		Price events.Percent `toml:"price_percent"`
	}
	tokenPerHex                 events.Money
	twoYellowIn                 []string
	trainsTradedFrom            string
	minorLimits, prussianLimits map[string]int
	majors                      map[events.Company]major
	prussian                    struct {
		Company events.Company `toml:"company"`
		Founder events.Company `toml:"founder"`
		// Reserved numbers the certificate that is kept for each minor and private.
		Reserved map[string]int `toml:"reserved"`
	}

	// joiners are the keys of Reserved: the minors in their order, and then the privates.
	joiners []joiner
	// distances has, by company and hex, the steps from its home.
	distances rail.PerCompany[[]int]
}

// major is the terms on which a major is sold.
type major struct {
	Par         events.Money                      `toml:"par"`
	OnSaleAfter map[events.Company]events.Percent `toml:"on_sale_after"`
}

func readTables(s *rail.Setup) (*tables, error) {
	t, read := new(tables), s.Spec.Table
	// The packet is read as plain names, since its lots are not all privates.
	var rows [][]string
	err := cmp.Or(read("start_packet", &rows), read("extra_certificate_at_percent", &t.extraCertAt), read("nationalisation", &t.nationalisation),
		read("token_cost_per_hex", &t.tokenPerHex), read("two_yellow_tiles_in", &t.twoYellowIn), read("trains_traded_from", &t.trainsTradedFrom),
		read("minor_train_limits", &t.minorLimits), read("prussian_train_limits", &t.prussianLimits), read("majors", &t.majors), read("prussian", &t.prussian))
	if err != nil {
		return nil, err
	}
	return t, cmp.Or(
		parts.CheckPhases(s, "two_yellow_tiles_in", t.twoYellowIn...), parts.CheckPhases(s, "trains_traded_from", t.trainsTradedFrom),
		checkLimits(s, "minor_train_limits", t.minorLimits), checkLimits(s, "prussian_train_limits", t.prussianLimits),
		t.checkMajors(s), t.readPacket(s, rows), t.readJoiners(s))
}

func checkLimits(s *rail.Setup, key string, limits map[string]int) error {
	if slices.Contains(slices.Collect(maps.Values(limits)), 0) {
		return parts.BadKey(key, "a limit is at least 1")
	}
	return parts.CheckPhases(s, key, slices.Sorted(maps.Keys(limits))...)
}

func charterOf(s *rail.Setup, id events.Company) *variants.RailCompany {
	for i := range s.Spec.Companies {
		if s.Spec.Companies[i].ID == id {
			return &s.Spec.Companies[i]
		}
	}
	return nil
}

func isMinor(s *rail.Setup, c *variants.RailCompany) bool {
	return c != nil && len(s.Spec.CertificatesOf(c)) == 1
}

func isPrivate(s *rail.Setup, id string) bool {
	return slices.ContainsFunc(s.Spec.Privates, func(p variants.Private) bool { return string(p.ID) == id })
}

func (t *tables) checkMajors(s *rail.Setup) error {
	for i := range s.Spec.Companies {
		c := &s.Spec.Companies[i]
		sizes := s.Spec.CertificatesOf(c)
		share := slices.Min(sizes)
		atPar := func(par variants.ParCell) bool {
			return par.FromPhase == "" && s.Chart.At(par.Cell).Price == t.majors[c.ID].Par
		}
		switch {
		case c.Kind == variants.BankCompany:
			return parts.BadKey("companies."+string(c.ID)+".kind", "1835 has only minors and majors")
		case c.Home == "" && c.ID != t.prussian.Company:
			return parts.BadKey("companies."+string(c.ID)+".home", "only the Prussian can do without a home")
		case isMinor(s, c):
		case sizes[0] != 2*share || slices.ContainsFunc(sizes, func(size events.Percent) bool { return size != share && size != 2*share }):
			return parts.BadKey("companies."+string(c.ID)+".certificates", "each is one share or two, and the president's is two")
		case !slices.ContainsFunc(s.Spec.Chart.Par, atPar):
			return parts.BadKey("majors."+string(c.ID)+".par", "must be a par price of the chart")
		}
	}
	return nil
}

// readPacket requires every private and minor to be a lot, since the game waits for all to be sold.
func (t *tables) readPacket(s *rail.Setup, rows [][]string) error {
	count := map[string]int{}
	for _, row := range rows {
		var lots []events.Private
		for _, id := range row {
			named := isPrivate(s, id) != (charterOf(s, events.Company(id)) != nil)
			if count[id]++; !named || count[id] > 1 || id == string(t.prussian.Company) {
				return parts.BadKey("start_packet", "%.40q must be one private, minor or major other than the Prussian, and be listed once", id)
			}
			lots = append(lots, events.Private(id))
		}
		t.packet = append(t.packet, lots)
	}
	for _, p := range s.Spec.Privates {
		if count[string(p.ID)] == 0 {
			return parts.BadKey("start_packet", "the private %s is missing", p.ID)
		}
	}
	for i, c := range s.Spec.Companies {
		if isMinor(s, &s.Spec.Companies[i]) && count[string(c.ID)] == 0 {
			return parts.BadKey("start_packet", "the minor %s is missing", c.ID)
		}
	}
	return nil
}

func (t *tables) readJoiners(s *rail.Setup) error {
	p := &t.prussian
	prussian := charterOf(s, p.Company)
	if prussian == nil || isMinor(s, prussian) {
		return parts.BadKey("prussian.company", "must be a major")
	}
	if number, listed := p.Reserved[string(p.Founder)]; !isMinor(s, charterOf(s, p.Founder)) || !listed || number != 0 {
		return parts.BadKey("prussian.founder", "must be the minor for which certificate 0 is reserved")
	}
	for i, c := range s.Spec.Companies {
		if number, listed := p.Reserved[string(c.ID)]; listed && isMinor(s, &s.Spec.Companies[i]) {
			t.joiners = append(t.joiners, joiner{minor: c.ID, cert: number})
		}
	}
	for _, private := range s.Spec.Privates {
		if number, listed := p.Reserved[string(private.ID)]; listed {
			t.joiners = append(t.joiners, joiner{private: private.ID, cert: number})
		}
	}
	numbers := slices.Compact(slices.Sorted(maps.Values(p.Reserved)))
	if len(t.joiners) != len(p.Reserved) || len(numbers) != len(p.Reserved) || slices.Max(numbers) >= len(s.Spec.CertificatesOf(prussian)) {
		return parts.BadKey("prussian.reserved", "each key must be a minor or a private, with a certificate of %s to itself", p.Company)
	}
	return nil
}
