package t18eu

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// tables are the title's own tables in its TOML, which says what each key means.
type tables struct {
	Auction struct {
		Opening   events.Money `toml:"opening_bid"`
		Increment events.Money `toml:"increment"`
		Drop      events.Money `toml:"price_drop"`
	}
	Minors struct {
		Train         events.Train                    `toml:"train"`
		TrainLimit    variants.Schedule               `toml:"train_limit"`
		NotNeededFrom string                          `toml:"not_needed_from"`
		ConsentHexes  map[events.Company][]events.Hex `toml:"consent_hexes"`
	}
	RedToRed struct {
		PerToken variants.Schedule `toml:"per_token"`
		Most     variants.Schedule `toml:"most"`
	}
	SecondCost map[events.Hex]events.Money

	// These are the schedules above, by phase.
	minorLimit, perToken, mostBonus []events.Money
}

func readTables(s *rail.Setup) (*tables, error) {
	f := &tables{}
	err := cmp.Or(
		s.Spec.Table("minor_auction", &f.Auction), s.Spec.Table("minors", &f.Minors),
		s.Spec.Table("red_to_red", &f.RedToRed), s.Spec.Table("second_cost", &f.SecondCost),
	)
	if err != nil {
		return nil, err
	}
	byPhase := func(key string, schedule variants.Schedule, into *[]events.Money) (err error) {
		if *into, err = schedule.ByPhase(s.Spec); err != nil {
			return &variants.Error{Key: key, Problem: err.Error()}
		}
		return nil
	}
	err = cmp.Or(
		aboveZero("minor_auction.opening_bid", f.Auction.Opening),
		aboveZero("minor_auction.increment", f.Auction.Increment),
		aboveZero("minor_auction.price_drop", f.Auction.Drop),
		parts.CheckPhases(s, "minors.not_needed_from", f.Minors.NotNeededFrom),
		byPhase("minors.train_limit", f.Minors.TrainLimit, &f.minorLimit),
		byPhase("red_to_red.per_token", f.RedToRed.PerToken, &f.perToken),
		byPhase("red_to_red.most", f.RedToRed.Most, &f.mostBonus),
	)
	for _, limit := range f.minorLimit {
		err = cmp.Or(err, aboveZero("minors.train_limit", limit))
	}
	for i := range s.Spec.Companies {
		if c := &s.Spec.Companies[i]; len(s.Spec.CertificatesOf(c)) == 1 && c.Home == "" {
			err = cmp.Or[error](err, &variants.Error{Key: "companies." + string(c.ID) + ".home", Problem: "a minor needs one"})
		}
	}
	if len(s.Spec.Privates) > 0 {
		err = cmp.Or[error](err, &variants.Error{Key: "privates", Problem: "18EU has no way to sell a private"})
	}
	return f, err
}

func aboveZero(key string, figure events.Money) error {
	if figure < 1 {
		return &variants.Error{Key: key, Problem: "must be at least 1"}
	}
	return nil
}
