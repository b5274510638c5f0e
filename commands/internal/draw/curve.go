package draw

import "fmt"

// SeatCurve is the colour of a seat's piece, for a line on white.
func SeatCurve(seat int) string { return Curve(string(pieceColours[seat%len(pieceColours)])) }

// StockCurve is the colour of a stock's squares, for a line on white.
func StockCurve(stock int) string { return Curve(string(stockColours[stock%len(stockColours)])) }

// Curve deepens a colour that is too pale for a line on white.
func Curve(pale string) string {
	const palest = 150_000
	r, g, b := colour(pale).rgb()
	lightness := func(r, g, b int) int { return 299*r + 587*g + 114*b }
	if lightness(int(r), int(g), int(b)) <= palest {
		return pale
	}
	// Taking out some white first keeps pastels apart.
	grey := int(min(r, g, b)) / 3
	red, green, blue := int(r)-grey, int(g)-grey, int(b)-grey
	light := max(lightness(red, green, blue), palest)
	return fmt.Sprintf("#%02x%02x%02x", red*palest/light, green*palest/light, blue*palest/light)
}
