package variants

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"scrip/events"
)

// The limits on the components of a rail title.
const (
	maxRailKinds    = 30 // of phase, train, private and mail contract
	maxTileKinds    = 200
	maxCopies       = 100
	maxTrainLimit   = 8
	maxReach        = 99
	maxRoundsInSet  = 9
	maxCertificates = 20
	maxTokens       = 12
	maxChartRows    = 40
	maxRailID       = 24
)

// The words that every title's components may use. A title may declare more.
var (
	measures     = []Measure{CountsStops, CountsCities, CountsHexEdges, CountsNarrowHexEdges, CountsEnds, CountsBestStops}
	trainEvents  = []string{"privates_close", "cross_buys_allowed", "loans_allowed", "second_tile_lay", "com_may_operate", "messina_earthquake"}
	companyKinds = []CompanyKind{MajorCompany, LocalCompany, LocalPublicCompany, BankCompany}
	powerTypes   = []PowerType{
		BlocksHexes, LayTile, LayTileAndToken, LayTileWhenSold, Exchange, ComesWithShare, ComesWithPresidency, ClosesOnFirstTrain, ClosesOnFirstRun,
		NeverCloses, IncomeChange, TerrainDiscount, TerrainHalfPrice, FreeTerrain, TrainDiscount, TunnelDiscount, PortBonus, BonusMarker,
	}
)

// Validate implements Components.
func (r *Rail) Validate() error {
	fewestPrivates := 1
	if r.own.NoPrivates {
		fewestPrivates = 0
	}
	err := cmp.Or(
		checkList("players", namesOf(r.Players), 1, maxRailKinds),
		checkList("phases", namesOf(r.Phases), 1, maxRailKinds),
		checkList("trains", r.trainNames(), 1, maxRailKinds),
		checkList("privates", namesOf(r.Privates), fewestPrivates, maxRailKinds),
		checkList("companies", namesOf(r.Companies), 1, MaxCompanies),
		checkList("options", namesOf(r.Options), 0, maxRailKinds),
		checkList("hexes", namesOf(r.Hexes), 1, MaxHexes),
		checkList("tiles", append(namesOf(r.Tiles), namesOf(r.Tunnels.Pieces)...), 0, maxTileKinds),
		checkList("mail_contracts", namesOf(r.MailContracts), 0, maxRailKinds),
	)
	if err != nil {
		return err
	}
	if err := r.scanner().value(reflect.ValueOf(r).Elem()); err != nil {
		return err
	}
	// The map and the chart come first: homes and start cells refer to them.
	grid, err := r.validateChart()
	if err := cmp.Or(under("chart", err), r.validateMap()); err != nil {
		return err
	}
	return cmp.Or(
		oneOf("capitalisation", "capitalisation", &r.Capitalisation, append([]string{"full", "incremental"}, r.own.Words.Capitalisation...)...),
		within("pool_limit_percent", r.PoolLimit, 0, 100),
		checkCertificates("certificates", r.Certificates),
		r.validateAuction(),
		under("bank_of_england.minimum_payout", r.checkSchedule(r.BankOfEngland.MinimumPayout)),
		checkEach("players", r.Players, r.validateSeating),
		checkEach("phases", r.Phases, (*Phase).validate),
		checkEach("trains", r.Trains, r.validateTrain),
		checkEach("companies", r.Companies, func(c *RailCompany) error { return r.validateCompany(c, grid) }),
		r.validateGifts(),
		checkEach("privates", r.Privates, func(p *Private) error { return r.validatePrivate(p, grid) }),
		checkEach("options", r.Options, r.validateOption),
		checkEach("mail_contracts", r.MailContracts, func(m *MailContract) error { return under("income", r.checkSchedule(m.Income)) }),
	)
}

// checkEach validates the entries of a list, and names the first at fault.
func checkEach[T any](key string, list []T, validate func(*T) error) error {
	for i := range list {
		if err := validate(&list[i]); err != nil {
			return under(key, under(namesOf(list)[i], err))
		}
	}
	return nil
}

// checkList refuses a list of the wrong length, and ids that could not be typed
// as one word or told apart.
func checkList(key string, ids []string, low, high int) error {
	if err := counted(key, len(ids), low, high); err != nil {
		return err
	}
	odd := func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'A' || r > 'Z') && (r < 'a' || r > 'z') && r != '&' && r != '+' && r != '_'
	}
	seen := make(map[string]bool, len(ids))
	for _, id := range ids {
		if id == "" || len(id) > maxRailID || strings.ContainsFunc(id, odd) {
			return invalid(key, "the id %q is not up to %d letters, digits and any of & + _", clip(id), maxRailID)
		}
		if seen[strings.ToUpper(id)] {
			return invalid(key, "the id %q is given twice", id)
		}
		seen[strings.ToUpper(id)] = true
	}
	return nil
}

func (r *Rail) checkSchedule(s Schedule) error {
	_, err := s.ByPhase(r)
	return err
}

// checkPhase refuses a reference to a phase that the title lacks.
func (r *Rail) checkPhase(key, id string) error {
	if id != "" && r.PhaseIndex(id) < 0 {
		return unknown(key, "phase", id, namesOf(r.Phases))
	}
	return nil
}

func (r *Rail) validateSeating(s *Seating) error {
	return cmp.Or(
		within("cert_limit", s.CertLimit, 1, maxFigure),
		within("max_holding_percent", s.MaxHolding, 1, 100),
		within("max_holding_percent_after_split", s.MaxHoldingAfterSplit, 0, 100),
		within("companies", s.Companies, 0, len(r.Companies)),
	)
}

func (p *Phase) validate() error {
	return cmp.Or(
		within("train_limit", p.TrainLimit, 1, maxTrainLimit),
		within("local_train_limit", p.LocalTrainLimit, 0, maxTrainLimit),
		within("local_public_train_limit", p.LocalPublicTrainLimit, 0, maxTrainLimit),
		within("operating_rounds", p.OperatingRounds, 1, maxRoundsInSet),
		oneOf("tiles_up_to", "colour", &p.TilesUpTo, Yellow, Green, Brown, Gray),
		oneOf("mergers", "kind of merger", &p.Mergers, "", "voluntary", "forced"),
	)
}

func (r *Rail) validateTrain(t *Train) error {
	err := cmp.Or(
		within("price", t.Price, 1, maxFigure),
		within("count", t.Count, Unlimited, maxCopies),
		within("count_with_five_companies", t.CountWithFiveCompanies, 0, maxCopies),
		oneOf("counts", "measure", &t.Counts, slices.Concat(measures, r.own.Words.Measure)...),
		oneOf("stack", "stack", &t.Stack, "", "plus", "renewed"),
		r.checkPhase("on_sale_from_phase", t.OnSaleFromPhase),
		r.checkPhase("not_before_phase", t.NotBeforePhase),
		checkEach("faces", t.Faces, r.validateTrain),
	)
	if t.Counts == CountsBestStops {
		// It has to count both ends and a station.
		err = cmp.Or(err, within("reach", t.Reach, 3, maxReach))
	} else if t.Reach != Unlimited {
		err = cmp.Or(err, within("reach", t.Reach, 1, maxReach))
	}
	for i := range t.Events {
		err = cmp.Or(err, oneOf("events", "event", &t.Events[i], slices.Concat(trainEvents, r.own.Words.Event)...))
	}
	for _, discount := range t.TradeIn {
		if discount > t.Price {
			err = cmp.Or[error](err, invalid("trade_in", "no discount may be above the price of %d", t.Price))
		}
	}
	if slices.ContainsFunc(t.Faces, func(face Train) bool { return len(face.Faces) > 0 }) {
		err = cmp.Or[error](err, invalid("faces", "a face has no faces of its own"))
	}
	if t.RustedBy == t.ID {
		err = cmp.Or[error](err, invalid("rusted_by", "a train cannot rust itself"))
	}
	return err
}

func (r *Rail) validateOption(o *RailOption) error {
	for _, count := range o.TrainCounts {
		if count > maxCopies {
			return invalid("train_counts", "no count may be above %d", maxCopies)
		}
	}
	return cmp.Or(r.checkPhase("from_phase", o.FromPhase), within("companies", o.Companies, 0, len(r.Companies)))
}

func (r *Rail) validateAuction() error {
	if len(r.AuctionOrder) == 0 {
		return nil
	}
	lots := namesOf(r.Privates)
	for _, c := range r.Companies {
		if c.Kind == LocalCompany {
			lots = append(lots, string(c.ID))
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(lots)), slices.Sorted(slices.Values(r.AuctionOrder))) {
		return invalid("auction_order", "must name each of these once: %s", strings.Join(lots, ", "))
	}
	return checkList("auction_order", lots, 1, len(lots))
}

func (r *Rail) validateChart() ([][]ChartCell, error) {
	c := &r.Chart
	grid, err := c.Grid()
	err = cmp.Or(
		under("rows", err),
		counted("rows", len(c.Rows), 1, maxChartRows),
		counted("par", len(c.Par), 1, maxRailKinds),
		oneOf("shape", "shape", &c.Shape, "", "hex"),
	)
	for _, par := range c.Par {
		err = cmp.Or(err, r.checkPhase("par.from_phase", par.FromPhase), onChart("par.cell", par.Cell, grid))
	}
	if !slices.ContainsFunc(c.Par, func(par ParCell) bool { return r.PhaseIndex(par.FromPhase) <= 0 }) {
		err = cmp.Or[error](err, invalid("par", "needs a cell that is open from the start"))
	}
	for _, directions := range c.Moves {
		if slices.ContainsFunc(directions, func(d Direction) bool { _, _, ok := d.Step(); return !ok }) {
			err = cmp.Or[error](err, invalid("moves", "a direction is left, right, up, down, up_left, up_right, down_left or down_right"))
		}
	}
	return grid, err
}

// onChart refuses a cell on which a marker could not start.
func onChart(key string, c Cell, grid [][]ChartCell) error {
	if c[0] >= len(grid) || c[1] >= len(grid[c[0]]) || grid[c[0]][c[1]].Price == 0 || grid[c[0]][c[1]].Zones&ClosesZone != 0 {
		return invalid(key, "the chart has no price to start on in row %d, column %d", c[0], c[1])
	}
	return nil
}

func checkCertificates(key string, certificates []events.Percent) error {
	var sum events.Percent
	for _, percent := range certificates {
		if percent == 0 || percent > certificates[0] {
			return invalid(key, "each must be above 0, and none larger than the first")
		}
		sum += percent
	}
	if sum != 100 {
		return invalid(key, "they add up to %d%%, not 100%%", sum)
	}
	return counted(key, len(certificates), 1, maxCertificates)
}
