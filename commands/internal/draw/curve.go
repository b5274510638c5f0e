package draw

import "fmt"

// SeatColour is the colour of a seat's piece.
func SeatColour(seat int) string { return string(pieceColours[seat%len(pieceColours)]) }

// StockColour is the colour of a stock's squares.
func StockColour(stock int) string { return string(stockColours[stock%len(stockColours)]) }

// SeatCurve is the colour of a seat's piece, for a line on white.
func SeatCurve(seat int) string { return Curve(SeatColour(seat)) }

// StockCurve is the colour of a stock's squares, for a line on white.
func StockCurve(stock int) string { return Curve(StockColour(stock)) }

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
