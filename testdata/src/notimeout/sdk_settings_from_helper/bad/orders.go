// Package orders fills in the settings of an SDK, but not its client.
package orders

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"example.com/parcels"
)

var bounded = &http.Client{Timeout: 5 * time.Second}

func settings(regions []string) (*parcels.Config, error) {
	config := &parcels.Config{}
	for _, region := range regions {
		if strings.HasPrefix(region, "eu") {
			config.Region = region
		}
	}
	if config.Region == "" {
		return nil, errors.New("no region in Europe")
	}
	return config, nil
}

type Tracker struct{ post *parcels.Client }

func New(regions []string) (*Tracker, error) {
	config, err := settings(regions)
	if err != nil {
		return nil, err
	}
	return &Tracker{parcels.Open(config)}, nil // want `parcels\.Open.*GET /parcels`
}

func (t *Tracker) Track(id string) error { return t.post.Track(id) }
