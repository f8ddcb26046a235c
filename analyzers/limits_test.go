package analyzers

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/resilvet/resilvet/analyzers/nobackoff"
	"github.com/resilvet/resilvet/analyzers/rule"
)

func TestRetriesPastTheTrialBudgetAreStillTried(t *testing.T) {
	// Each step is quick to read and slow to try, so that its caller runs out of trials alone.
	const steps = 80
	var calls, funcs strings.Builder
	for i := range steps {
		fmt.Fprintf(&calls, "step%d(url)\n", i)
		fmt.Fprintf(&funcs, `func step%d(url string) (sum int) {
			for n := range 30 {
				%s
				if _, err := http.Get(url); err == nil {
					break
				}
			}
			return sum
		}
		`, i, strings.Repeat("sum += n * n\n", 100))
	}
	source := fmt.Sprintf("package long\nimport \"net/http\"\nfunc Run(url string) {\n%s}\n%s", &calls, &funcs)
	pkg := fixtureProgram(t).add(t, "example.com/cases/long", map[string]string{"long.go": source})

	assert.Len(t, judge(t, []*rule.Rule{nobackoff.Rule}, pkg)[pkg], steps)
}
