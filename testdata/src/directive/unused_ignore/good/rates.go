// Package shop is silent: its ignore is for a rule that is off.
package shop

func Sum(a, b int) int {
	return a + b //resilvet:ignore nojitter only one instance runs
}
