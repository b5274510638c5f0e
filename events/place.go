package events

// Place is where a certificate that no player holds can lie.
type Place string

// The places that shares are bought from.
const (
	// IPO holds shares never yet sold. They cost par, paid to the bank.
	IPO Place = "ipo"
	// Pool holds shares sold back. They cost the price, paid to the bank.
	Pool Place = "pool"
	// Treasury holds a company's own shares. They cost the price, paid to it.
	Treasury Place = "treasury"
)

// Label is the place's name in a sentence.
func (p Place) Label() string {
	if p == IPO {
		return "IPO"
	}
	return string(p)
}
