package verbs

import (
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
)

// showPrivate says what came of giving a private order.
func (c *Call) showPrivate(p session.Played) error {
	kept := c.PrivateOrders(p.Game)
	if len(kept) > 0 {
		c.Errs.Paragraph("Warning: %s", session.PrivateOrderWarning)
	}
	if c.JSON() {
		return c.Out.JSON(c.PrivateResultOf(p))
	}
	tables.Ordered(c.Out, *p.Private)
	if tables.PrivateOrders(c.Out, kept); len(kept) == 0 {
		c.Out.Paragraph("You have no private orders.")
	}
	c.Out.Blank()
	c.ShowNext(p.Game)
	return nil
}
