package events

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strconv"
)

// Material is the text from which a throw derives.
type Material string

// SeededMaterial is for the n-th surviving roll of a game, from 1.
func SeededMaterial(seed Seed, n int) Material {
	return Material("scrip seeded " + strconv.FormatInt(int64(seed), 10) + " " + strconv.Itoa(n))
}

// SealedMaterial is for a roll and its cut.
func SealedMaterial(roll, cut Secret) Material { return Material("scrip sealed " + roll + " " + cut) }

// Seeded is the outcome of the n-th surviving roll of a seeded game, from 1.
func (d Draw) Seeded(seed Seed, n int) Outcome { return d.From(SeededMaterial(seed, n)) }

// IsZero reports whether there is nothing to draw.
func (d Draw) IsZero() bool { return d.Dice == 0 && len(d.Shuffle) == 0 }

// From derives an outcome, with every one equally likely: first the dice, then
// the order, by drawing each next name from those that are left.
func (d Draw) From(m Material) Outcome {
	var out Outcome
	s := stream{material: m}
	for range d.Dice {
		out.Dice = append(out.Dice, 1+Die(s.below(int(d.Sides))))
	}
	for left := slices.Clone(d.Shuffle); len(left) > 0; {
		i := s.below(len(left))
		out.Order = append(out.Order, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return out
}

// Equal reports whether two outcomes are the same.
func (o Outcome) Equal(other Outcome) bool {
	return slices.Equal(o.Dice, other.Dice) && slices.Equal(o.Order, other.Order)
}

// stream is the SHA-256 of "MATERIAL 0", then of "MATERIAL 1" and so on, read
// as big-endian 32-bit numbers.
type stream struct {
	material Material
	block    Hash
	read     int
}

func (s *stream) next() uint64 {
	at := s.read % len(s.block)
	if at == 0 {
		s.block = sha256.Sum256([]byte(string(s.material) + " " + strconv.Itoa(s.read/len(s.block))))
	}
	s.read += 4
	return uint64(binary.BigEndian.Uint32(s.block[at:]))
}

// below skips the few highest numbers, which would favour low remainders.
func (s *stream) below(n int) int {
	const numbers = 1 << 32
	for {
		if x := s.next(); x < numbers-numbers%uint64(n) {
			return int(x % uint64(n))
		}
	}
}
