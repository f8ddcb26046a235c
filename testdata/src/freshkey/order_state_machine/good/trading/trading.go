// Package trading is silent: after a failure the machine returns to the sending state and keeps the draft.
package trading

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

type state uint8

const (
	drafting state = iota
	sending
	cooling
)

type order struct {
	ClientOrderID string `json:"client_order_id"`
	Symbol        string `json:"symbol"`
	Qty           int    `json:"qty"`
}

type ticket struct {
	order
	state    state
	failures int
}

type Desk struct {
	Base string
	HTTP *http.Client
}

func (t *ticket) draft() {
	t.Symbol = strings.ToUpper(t.Symbol)
	t.ClientOrderID = nextID()
	t.state = sending
}

func nextID() string { return "desk-" + strconv.FormatInt(time.Now().UnixNano(), 36) }

func (d *Desk) transmit(ctx context.Context, o order) error {
	raw, err := json.Marshal(o)
	if err != nil {
		return err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, d.Base+"/v2/orders", bytes.NewReader(raw))
	if err != nil {
		return err
	}
	return send(d.HTTP, req)
}

func (d *Desk) Buy(ctx context.Context, symbol string, qty int) error {
	t := &ticket{order: order{Symbol: symbol, Qty: qty}}
	for {
		switch t.state {
		case drafting:
			t.draft()
		case sending:
			err := d.transmit(ctx, t.order)
			if err == nil || t.failures == 3 {
				return err
			}
			t.failures++
			t.state = cooling
		case cooling:
			if err := pause(ctx, t.failures); err != nil {
				return err
			}
			t.state = sending
		}
	}
}

func send(hc *http.Client, req *http.Request) error {
	resp, err := hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 300 {
		return fmt.Errorf("%s: status %d", req.URL.Path, resp.StatusCode)
	}
	return nil
}

func pause(ctx context.Context, n int) error {
	t := time.NewTimer(100 * time.Millisecond << n)
	defer t.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.C:
		return nil
	}
}
