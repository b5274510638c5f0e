package projection

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// traceKinds plays or checks each kind of line. A line's new_president is seen to after that.
var traceKinds = map[string]func(*replay, *traceLine) error{
	"round":  func(r *replay, line *traceLine) error { return r.expect(milestoneOf("round %s begins", line.Round)) },
	"books":  (*replay).checkBooks,
	"result": (*replay).checkResult,

	"buy_lot": (*replay).buyLot,
	"dealt":   (*replay).dealt,
	"pass":    (*replay).pass,
	"par":     (*replay).par,
	"buy":     (*replay).buy,
	"sell":    (*replay).sell,

	"turn":      (*replay).turn,
	"lay":       (*replay).lay,
	"token":     (*replay).token,
	"home":      (*replay).home,
	"run":       (*replay).run,
	"dividend":  (*replay).dividend,
	"buy_train": (*replay).buyTrain,
	"discard":   (*replay).discard,
	"issue":     (*replay).issue,

	"prussian":  func(r *replay, _ *traceLine) error { return r.expect("a window opens") },
	"form":      (*replay).form,
	"join":      (*replay).join,
	"president": func(*replay, *traceLine) error { return nil },
}

func (r *replay) buyLot(line *traceLine) error {
	return r.costs(line.Price, line.Who, &events.Bid{Private: line.Lot, Price: line.Price}, "purchase of")
}

// dealt checks one player's private, and sets the par that comes with it. The
// first such line imposes the whole deal in place of the draw.
func (r *replay) dealt(line *traceLine) error {
	if len(r.Draw().Shuffle) > 0 {
		if err := r.imposeDeal(); err != nil {
			return err
		}
	}
	p := r.Private(line.Lot)
	if p == nil || r.PlayerOwning(p) != r.seatOf(line.Who) {
		return fmt.Errorf("%s has not been dealt %s", line.Who, line.Lot)
	}
	if line.Par == 0 {
		return nil
	}
	return r.costs(0, line.Who, &events.Par{Company: p.Company, Price: line.Par}, "")
}

func (r *replay) imposeDeal() error {
	deal := slices.DeleteFunc(slices.Clone(r.lines), func(line traceLine) bool { return line.Kind != "dealt" })
	slices.SortStableFunc(deal, func(a, b traceLine) int { return cmp.Compare(r.seatOf(a.Who), r.seatOf(b.Who)) })
	roll := new(events.Roll)
	for _, line := range deal {
		roll.Order = append(roll.Order, string(line.Lot))
	}
	err := r.move(r.Next(), roll)
	for _, line := range deal {
		err = cmp.Or(err, agree("the price of "+string(line.Lot), r.paidFor("purchase of "+string(line.Lot)), line.Price))
	}
	return err
}

// closeStockTurn adds the pass that ends another player's turn after a purchase.
func (r *replay) closeStockTurn(next string) error {
	if len(r.ahead) > 0 || !r.at(rail.StockStep.Name) || r.Next() == r.seatOf(next) || r.Stock.Turn.Purchases == 0 {
		return nil
	}
	return r.move(r.Next(), &events.Pass{})
}

// pass is made by the player, unless the game has skipped that turn.
func (r *replay) pass(line *traceLine) error {
	if err := r.closeStockTurn(line.Who); err != nil {
		return err
	}
	if len(r.ahead) > 0 {
		return r.expect(milestoneOf("%s passes", line.Who))
	}
	if !r.at(r.Rules.Auction.Name, r.Rules.Stock.Name) {
		return errors.New(r.waitsFor())
	}
	return r.decide(line.Who, &events.Pass{})
}

func (r *replay) par(line *traceLine) error {
	return cmp.Or(r.closeStockTurn(line.Who), r.costs(line.Price, line.Who, &events.Par{Company: line.Company, Price: line.Par}, "share purchase"))
}

func (r *replay) buy(line *traceLine) error {
	c, refused := r.FindCompany(line.Company)
	if refused != nil {
		return refused
	}
	if err := r.closeStockTurn(line.Who); err != nil {
		return err
	}
	place := events.Place(line.From)
	var e events.Event = &events.BuyShare{Company: c.ID, From: place, Percent: line.Certificate, Double: place == events.Pool && line.Certificate > c.Share}
	if r.seatOf(line.From) != events.NoSeat {
		e = &events.Nationalise{Company: c.ID, Percent: line.Certificate, From: events.Player(line.From)}
	}
	return r.costs(line.Price, line.Who, e, "share purchase", "nationalisation")
}

func (r *replay) sell(line *traceLine) error {
	c, refused := r.FindCompany(line.Company)
	if refused != nil {
		return refused
	}
	e := &events.SellShares{Company: c.ID}
	for _, size := range line.Certificates {
		if e.Percent += size; size > c.Share {
			e.Doubles++
		}
	}
	if err := cmp.Or(r.closeStockTurn(line.Who), r.passTurnUntil("trains")); err != nil {
		return err
	}
	want := slices.Sorted(slices.Values(append(r.pooled(c), line.Certificates...)))
	err := r.costs(line.Price, line.Who, e, "share sale")
	if refusedAs(err, "name-the-train-first") {
		err = cmp.Or(r.nameTrain(line.Who), r.costs(line.Price, line.Who, e, "share sale"))
	}
	return cmp.Or(err, agree("the pool", fmt.Sprint(r.pooled(c)), fmt.Sprint(want)))
}

// pooled lists the sizes of a company's certificates in the pool.
func (r *replay) pooled(c *rail.Company) (sizes []events.Percent) {
	for _, cert := range c.Ordinary(r.Pool()) {
		sizes = append(sizes, cert.Percent)
	}
	slices.Sort(sizes)
	return sizes
}

func refusedAs(err error, codes ...refusal.Code) bool {
	refused, ok := errors.AsType[*refusal.Error](err)
	return ok && slices.Contains(codes, refused.Code)
}

// nameTrain names the train that the sales are for. If the trace stops before
// saying which, it takes the dearest that it can, for which the most may be sold.
func (r *replay) nameTrain(who string) error {
	if i := slices.IndexFunc(r.lines, func(line traceLine) bool { return line.Kind != "sell" }); i >= 0 {
		return r.decide(who, purchaseOf(&r.lines[i]))
	}
	dearest := &events.BuyTrain{}
	for _, move := range r.Moves() {
		if e, ok := move.Event.(*events.BuyTrain); ok {
			if move.Range != nil {
				e.Price = events.Money(move.Range.Max)
			}
			if e.Price > dearest.Price {
				dearest = e
			}
		}
	}
	return r.decide(who, dearest)
}

// changePresident checks a change of president, and makes the choice of certificates if there is one.
func (r *replay) changePresident(change *tracePresident) error {
	err := r.expect(milestoneOf("%s becomes president of %s", change.Player, change.Company))
	if err != nil || !r.at("swap") {
		return err
	}
	return r.move(r.Next(), &events.Swap{Company: change.Company, Double: len(change.HandsOver) == 1})
}

func (r *replay) turn(line *traceLine) error {
	return cmp.Or(r.passTurnUntil(), r.expect(milestoneOf("%s operates", line.Who)))
}

func (r *replay) lay(line *traceLine) error {
	e := &events.Lay{Private: line.With, Hex: line.Hex, Tile: line.Tile, Rotation: line.Rotation}
	if line.With == "" {
		e.Company = events.Company(line.Who)
	}
	return r.build(line, e, "track on")
}

func (r *replay) token(line *traceLine) error {
	if line.With == "" {
		if err := r.passTurnUntil(rail.TokenStep.Name); err != nil {
			return err
		}
	}
	return r.build(line, &events.Token{Company: events.Company(line.Who), Private: line.With, Hex: line.Hex, City: line.City}, "token on")
}

// build lays a tile or places a token. One that is not connected has to be refused first.
func (r *replay) build(line *traceLine, e events.Event, reason string) error {
	if line.Unconnected {
		if err := r.decide(line.Who, e); !refusedAs(err, "not-connected", rail.BadToken.Code) {
			return cmp.Or(err, errors.New("scrip takes it, although it is not connected"))
		}
		e = unconnected{e}
	}
	return r.costs(line.Cost, line.Who, e, reason)
}

func (r *replay) home(line *traceLine) error {
	if !r.at(rail.HomeStep.Name) {
		return errors.New(r.waitsFor())
	}
	return r.costs(0, line.Who, &events.Token{Company: events.Company(line.Who), Hex: line.Hex, City: line.City}, "token on")
}

func (r *replay) run(line *traceLine) error {
	if err := r.passTurnUntil(rail.RunStep.Name); err != nil {
		return err
	}
	if !r.at(rail.RunStep.Name) || r.Operating().String() != line.Who {
		return errors.New(r.waitsFor())
	}
	r.beforeRuns = append(r.beforeRuns, r.Clone().(*rail.Game))
	best, _ := r.Read().BestRun("")
	if err := cmp.Or(agree("the best run", best.Revenue, line.Best), agree("that the best run is exact", best.Exact, true)); err != nil {
		return err
	}
	if line.Routes == nil {
		return r.decide(line.Who, credit(line.Revenue))
	}
	var sketches []view.Sketch
	for _, route := range *line.Routes {
		sketch := view.Sketch{Train: route.Train, Earns: route.Revenue}
		for _, stop := range route.Stops {
			hex, _, _ := strings.Cut(stop, ".")
			sketch.Stops = append(sketch.Stops, events.Hex(hex))
		}
		sketches = append(sketches, sketch)
	}
	run, refused := r.Read().PlanRun("", sketches)
	if refused != nil {
		return refused
	}
	return cmp.Or(agree("the revenue", run.Revenue, line.Revenue), r.decide(line.Who, run.Event()))
}

func (r *replay) dividend(line *traceLine) error {
	c := events.Company(line.Who)
	choices := map[string]events.Event{"payout": &events.Payout{Company: c}, "withhold": &events.Withhold{Company: c}, "half": &events.PayHalf{Company: c}}
	if e, known := choices[plain(line.Choice)]; known {
		return r.decide(line.Who, e)
	}
	return fmt.Errorf("there is no choice %s", line.Choice)
}

func purchaseOf(line *traceLine) *events.BuyTrain {
	e := &events.BuyTrain{Company: events.Company(line.Who), Train: line.Train, Price: line.Price, Discarded: line.From == "pool"}
	if line.From != "bank" && !e.Discarded {
		e.Seller = events.Company(line.From)
	}
	return e
}

// buyTrain makes the purchase, unless that followed by itself from the last sale for it.
func (r *replay) buyTrain(line *traceLine) error {
	e := purchaseOf(line)
	if len(r.ahead) == 0 {
		if err := cmp.Or(r.passTurnUntil("trains"), r.decide(line.Who, e)); err != nil {
			return err
		}
	}
	return r.expect(trainBought(e.Company, e.Train, e.Price, line.PresidentPays))
}

func (r *replay) discard(line *traceLine) error {
	return r.decide(line.Who, &events.Discard{Company: events.Company(line.Who), Train: line.Train})
}

func (r *replay) issue(line *traceLine) error {
	c, refused := r.FindCompany(events.Company(line.Who))
	if refused != nil {
		return refused
	}
	e := &events.Issue{Company: c.ID, Percent: c.Share * events.Percent(line.Shares)}
	return cmp.Or(r.passTurnUntil("issue"), r.costs(line.Price, line.Who, e, "share issue"))
}

func (r *replay) form(line *traceLine) error {
	switch {
	case !r.at("form"):
		return errors.New(r.waitsFor())
	case plain(line.Choice) == "true":
		return r.decide(line.Who, &events.Form{Company: "PR"})
	}
	return r.decide(line.Who, &events.Pass{})
}

// join brings in what a player names, and passes if they have anything left.
func (r *replay) join(line *traceLine) error {
	asked := func() bool { return len(r.ahead) == 0 && r.at("join") && r.Next() == r.seatOf(line.Who) }
	var names []string
	if err := json.Unmarshal(line.Companies, &names); err != nil || !asked() {
		return cmp.Or(err, errors.New(r.waitsFor()))
	}
	for _, name := range names {
		e := &events.Exchange{Private: events.Private(name)}
		if minor := r.Company(events.Company(name)); minor != nil {
			e = &events.Exchange{Minor: minor.ID, For: "PR"}
		}
		if err := r.decide(line.Who, e); err != nil {
			return err
		}
	}
	if !asked() {
		return nil
	}
	return r.decide(line.Who, &events.Pass{})
}
