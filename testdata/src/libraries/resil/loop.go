package resil

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/resilvet/resilvet/runtime/resil"
)

func Waits(ctx context.Context, url string) error {
	for attempt := 0; ; attempt++ {
		err := fetch(ctx, quick, url)
		if attempt == 2 || !resil.IsTransient(err) {
			return err
		}
		if err := resil.Wait(ctx, attempt); err != nil {
			return err
		}
	}
}

func RepeatsAnything(ctx context.Context, url string) error {
	for attempt := 0; ; attempt++ { // want "blindretry: "
		err := fetch(ctx, quick, url)
		if attempt == 2 || err == nil {
			return err
		}
		if err := resil.Wait(ctx, attempt); err != nil {
			return err
		}
	}
}

func Sleeps(ctx context.Context, url string) error {
	for { // want "nojitter: "
		if err := fetch(ctx, quick, url); !resil.IsTransient(err) {
			return err
		}
		if err := resil.Sleep(ctx, time.Second); err != nil {
			return err
		}
	}
}

func SleepsWithJitter(ctx context.Context, url string) error {
	for {
		if err := fetch(ctx, quick, url); !resil.IsTransient(err) {
			return err
		}
		if err := resil.Sleep(ctx, resil.Jitter(time.Second)); err != nil {
			return err
		}
	}
}

func RepeatsTimeouts(ctx context.Context, bank Bank, cents int) error {
	for attempt := 0; ; attempt++ {
		_, err := bank.Refund(ctx, cents) // want "unsaferetry: "
		if attempt == 2 || !resil.IsTransient(err) {
			return err
		}
		if err := resil.Wait(ctx, attempt); err != nil {
			return err
		}
	}
}

func RepeatsRefusals(ctx context.Context, bank Bank, cents int) error {
	for attempt := 0; ; attempt++ {
		_, err := bank.Refund(ctx, cents)
		if attempt == 2 || !resil.IsTransient(err) || resil.IsOutcomeUnknown(err) {
			return err
		}
		if err := resil.Wait(ctx, attempt); err != nil {
			return err
		}
	}
}

func RepeatsStatuses(ctx context.Context, order string) (*http.Response, error) {
	for attempt := 0; ; attempt++ {
		resp, err := quick.Post("https://shop.example/orders", "text/plain", strings.NewReader(order)) // want "unsaferetry: .*after a 500"
		if err != nil || attempt == 2 || !resil.IsTransientStatus(resp.StatusCode) {
			return resp, err
		}
		resp.Body.Close()
		if err := resil.Wait(ctx, attempt); err != nil {
			return nil, err
		}
	}
}

func RepeatsRefusedStatuses(ctx context.Context, order string) (*http.Response, error) {
	for attempt := 0; ; attempt++ {
		resp, err := quick.Post("https://shop.example/orders", "text/plain", strings.NewReader(order))
		if err != nil || attempt == 2 || !resil.IsTransientStatus(resp.StatusCode) || resil.IsOutcomeUnknownStatus(resp.StatusCode) {
			return resp, err
		}
		resp.Body.Close()
		if err := resil.Wait(ctx, attempt); err != nil {
			return nil, err
		}
	}
}
