// Package view holds read-only pictures of a position: plain values that share
// nothing with the game they were taken from. Their JSON is what --json prints,
// so a released key is never renamed or dropped.
package view
