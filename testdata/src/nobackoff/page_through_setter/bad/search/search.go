// Package search describes a query.
package search

type Query struct{ Page int }

func (q *Query) SetPage(n int) { q.Page = n }
