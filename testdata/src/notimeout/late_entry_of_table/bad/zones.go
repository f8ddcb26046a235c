// Package zones takes its timeout from an early entry of a large table, which is zero.
package zones

import (
	"net/http"
	"time"
)

func Tariff() (*http.Response, error) {
	seconds := map[string]time.Duration{
		"z0": 5, "z1": 0, "z2": 5, "z3": 5, "z4": 5, "z5": 5, "z6": 5, "z7": 5, "z8": 5, "z9": 5,
		"z10": 5, "z11": 5, "z12": 5, "z13": 5, "z14": 5, "z15": 5, "z16": 5, "z17": 5, "z18": 5, "z19": 5,
		"z20": 5, "z21": 5, "z22": 5, "z23": 5, "z24": 5, "z25": 5, "z26": 5, "z27": 5, "z28": 5, "z29": 5,
		"z30": 5, "z31": 5, "z32": 5, "z33": 5, "z34": 5, "z35": 5, "z36": 5, "z37": 5, "z38": 5, "z39": 5,
		"z40": 5, "z41": 5, "z42": 5, "z43": 5, "z44": 5, "z45": 5, "z46": 5, "z47": 5, "z48": 5, "z49": 5,
		"z50": 5, "z51": 5, "z52": 5, "z53": 5, "z54": 5, "z55": 5, "z56": 5, "z57": 5, "z58": 5, "z59": 5,
		"z60": 5, "z61": 5, "z62": 5, "z63": 5, "z64": 5, "z65": 5, "z66": 5, "z67": 5, "z68": 5, "z69": 5,
	}
	hc := &http.Client{Timeout: seconds["z1"] * time.Second} // want `GET /tariff.*Tariff`
	return hc.Get("https://post.example.com/tariff")
}
