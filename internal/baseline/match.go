package baseline

// A Match pairs findings with the older entries that account for them, each
// entry with one finding at most.
type Match struct {
	// Known says of each finding that it has been paired, and Used says so of
	// each older entry.
	Known, Used []bool
}

// Compare pairs the findings with older entries of the same fingerprint. Where
// there are more findings than entries, those whose code changed are left over.
func Compare(older, findings []Entry) Match {
	m := Match{Known: make([]bool, len(findings)), Used: make([]bool, len(older))}
	m.Pair(older, findings)
	m.Pair(withoutCode(older), withoutCode(findings))
	return m
}

// Pair adds to m the equal entries among those not yet paired. Its arguments
// are the lists that were compared, with each entry in some looser form.
func (m Match) Pair(older, findings []Entry) {
	free := map[Entry][]int{}
	for i, entry := range older {
		if !m.Used[i] {
			free[entry] = append(free[entry], i)
		}
	}
	for i, entry := range findings {
		if candidates := free[entry]; !m.Known[i] && len(candidates) > 0 {
			m.Known[i], m.Used[candidates[0]] = true, true
			free[entry] = candidates[1:]
		}
	}
}

func withoutCode(entries []Entry) []Entry {
	bare := make([]Entry, len(entries))
	for i, entry := range entries {
		bare[i].Fingerprint = entry.Fingerprint
	}
	return bare
}
