// Package scores is silent: it decodes values for as long as they come, so the reply is a feed.
package scores

import (
	"encoding/json"
	"net/http"
)

func Show(show func(score int)) error {
	resp, err := http.Get("https://games.example.com/scores")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	decoder := json.NewDecoder(resp.Body)
	var score int
	for {
		if err := decoder.Decode(&score); err != nil {
			return err
		}
		show(score)
	}
}
