// Package analysis writes its client timeout without a unit, which makes it
// 30 nanoseconds. Constructed.
package analysis

import (
	"encoding/json"
	"net/http"
)

type Scorer struct {
	base string
	hc   *http.Client
}

func NewScorer(base string) *Scorer {
	return &Scorer{base: base, hc: &http.Client{Timeout: 30}} // want `\b30\b.*unit.*\b30ns`
}

func (s *Scorer) Score(release string) (score float64, err error) {
	resp, err := s.hc.Get(s.base + "/score/" + release)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&score)
	return score, err
}
