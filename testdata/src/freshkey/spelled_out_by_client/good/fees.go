// Package fees is silent: the options are made before the retry.
package fees

import (
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/google/uuid"
)

type Options struct{ IdempotencyKey string }

func spell(parameter any) string {
	if reflect.TypeOf(parameter).Kind() == reflect.Slice {
		return strings.Trim(strings.Replace(fmt.Sprint(parameter), " ", ",", -1), "[]")
	} else if when, ok := parameter.(time.Time); ok {
		return when.Format(time.RFC3339)
	}
	return fmt.Sprintf("%v", parameter)
}

func add(options *Options) error {
	req, err := http.NewRequest("POST", "https://pay.example.com/transfers", nil)
	if err != nil {
		return err
	}
	req.Header.Set("X-Idempotency-Key", spell(options.IdempotencyKey))
	_, err = http.DefaultClient.Do(req)
	return err
}

func Collect() (err error) {
	options := &Options{IdempotencyKey: uuid.NewString()}
	for range 3 {
		if err = add(options); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
