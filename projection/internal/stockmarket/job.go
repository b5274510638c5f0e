package stockmarket

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
)

// changeJob is a first pick or a switch, either of which may come out of turn.
func (g *Game) changeJob(seat events.Seat, e *events.Job) error {
	switch {
	case g.players[seat].onBoard:
		return g.refuse(notAWorker, "%s is on the board, and so cannot take a job.", g.names[seat])
	case g.stage == rehiring && seat == g.turn:
		return g.notNow("change jobs")
	}
	if err := g.hire(seat, e.Job); err != nil {
		return err
	}
	if g.stage == picking {
		g.awaitJobs()
	}
	return nil
}

func (g *Game) hire(seat events.Seat, id events.JobID) error {
	for i := range g.Jobs {
		if g.Jobs[i].ID != id {
			continue
		}
		g.players[seat].job = i
		if g.books.Narrating() {
			g.books.Narrate("%s takes a job: %s.", g.names[seat], g.aboutJob(i))
		}
		return nil
	}
	return g.refuse(game.UnknownName, "There is no job %q; there are %s.", id, prose.List(g.JobIDs(), "and")).
		Try((&events.Job{Job: g.Jobs[0].ID}).Words())
}

// awaitJobs waits for the first seat that has no job yet, or else begins play.
func (g *Game) awaitJobs() {
	seat := slices.IndexFunc(g.players, func(p player) bool { return p.job == noJob && !p.onBoard })
	if seat < 0 {
		g.beginTurn(g.first)
		return
	}
	g.turn = events.Seat(seat)
}

// paySalaries pays every worker whose job lists the total, whoever threw it.
func (g *Game) paySalaries(total int) {
	for seat := range g.players {
		at := g.players[seat].job
		if at == noJob || !slices.Contains(g.Jobs[at].Throws, total) {
			continue
		}
		job := &g.Jobs[at]
		if g.books.Narrating() {
			g.books.Because("the throw is %d, and a %s is paid %v on %s", total, job.Name, job.Salary, prose.List(job.Throws, "or"))
		}
		g.books.Pay(books.Bank, books.Of(events.Seat(seat)), job.Salary, "salary", books.NoStock)
		if g.books.Narrating() {
			g.books.Narrate("%s is paid %v as %s.", g.names[seat], job.Salary, job.Name)
		}
	}
}
