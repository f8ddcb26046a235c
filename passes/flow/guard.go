package flow

// A Guard lists the undecided branches that a path depends on, the latest
// first. The nil guard depends on nothing.
//
// Each branch halves a path's share. When paths join and their shares add up
// to that of the path they parted from, the branches between them no longer
// matter and are forgotten.
type Guard struct {
	parent *Guard
	depth  int
	share  float64
	// condition is the identity of the value tested, or 0 for a mix of tests.
	condition uint64
	holds     bool
	marks     Marks
}

// maxRecall bounds the search for an earlier test, which keeps long functions linear.
const maxRecall = 48

func (g *Guard) size() (depth int, share float64) {
	if g == nil {
		return 0, 1
	}
	return g.depth, g.share
}

// Assume returns the guard of a path on which condition was found to hold or not.
func (g *Guard) Assume(condition uint64, holds bool, marks Marks) *Guard {
	depth, share := g.size()
	return &Guard{g, depth + 1, share / 2, condition, holds, marks.Cause()}
}

// Recall returns what the path has found out about a condition.
func (g *Guard) Recall(condition uint64) (holds, known bool) {
	for range maxRecall {
		if g == nil {
			break
		}
		if g.condition == condition {
			return g.holds, true
		}
		g = g.parent
	}
	return false, false
}

// Last returns the marks of the latest test that g depends on.
func (g *Guard) Last() Marks {
	if g == nil {
		return Marks{}
	}
	return g.marks
}

// EndsLike reports whether the latest tests of two guards are the same one, with the same result.
func (g *Guard) EndsLike(other *Guard) bool {
	return g != nil && other != nil && g.condition != 0 && g.condition == other.condition && g.holds == other.holds
}

// Since returns the marks of what g depends on beyond an earlier guard.
func (g *Guard) Since(earlier *Guard) Marks {
	var marks Marks
	for g != earlier && g != nil {
		if depth, _ := earlier.size(); depth > g.depth {
			earlier = earlier.parent
		} else {
			marks, g = marks.Plus(g.marks), g.parent
		}
	}
	return marks
}

// Join returns the guard after either of two paths, and the marks of the tests
// that chose between them.
func (g *Guard) Join(other *Guard) (joined *Guard, cause Marks) {
	common, b := g, other
	for common != b {
		da, _ := common.size()
		if db, _ := b.size(); da < db {
			common, b = b, common
		}
		cause, common = cause.Plus(common.marks).Because(common.condition^common.marks.test), common.parent
	}
	depth, whole := common.size()
	_, x := g.size()
	_, y := other.size()
	if x+y >= whole {
		return common, cause
	}
	return &Guard{parent: common, depth: depth + 1, share: x + y, marks: cause}, cause
}
