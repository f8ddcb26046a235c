// Package scores decodes one reply, for which it can wait for ever.
package scores

import (
	"encoding/json"
	"net/http"
)

func Show(show func(score int)) error {
	resp, err := http.Get("https://games.example.com/scores") // want `GET /scores`
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	decoder := json.NewDecoder(resp.Body)
	var score int
	if err := decoder.Decode(&score); err != nil {
		return err
	}
	show(score)
	return nil
}
