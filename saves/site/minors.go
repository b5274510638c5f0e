package site

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// byMinor is what the site calls a company that belongs whole to one player. Its actions are those of any company.
const byMinor entityType = "minor"

func (t *table) isMinor(id events.Company) bool {
	return slices.ContainsFunc(t.parts.Companies, func(c variants.RailCompany) bool { return c.ID == id && len(c.Certificates) == 1 })
}

// typeOf is the type of entity that a company is.
func (t *table) typeOf(id events.Company) entityType {
	if t.isMinor(id) {
		return byMinor
	}
	return byCompany
}

// followTrains finds the trains that the rules have moved without an action: to the
// company that has taken their owner over, or else to the discards.
func (t *table) followTrains() {
	companies := t.log.Status().Companies
	// claim takes a train off the list of a company that has one of its kind, or of any company.
	claim := func(x train, anyone bool) events.Company {
		for i, c := range companies {
			if at := slices.Index(c.Trains, x.face); at >= 0 && (anyone || c.ID == x.owner) {
				companies[i].Trains = slices.Delete(c.Trains, at, at+1)
				return c.ID
			}
		}
		return ""
	}
	var strays []train
	for _, x := range slices.Backward(t.trains) {
		if x.owner != "" && claim(x, false) == "" {
			strays = append(strays, x)
		}
	}
	for _, x := range slices.Backward(strays) {
		t.moveTrain(x, claim(x, true))
	}
}
