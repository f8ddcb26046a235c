// Package crews asks again at once for the same job, through a helper.
package crews

import "net/http"

type Job struct {
	Crew  *http.Response
	Parts []*Job
}

func Staff(hc *http.Client, base string, job *Job) {
	resp, err := hc.Get(base + "/crews/free")
	if err != nil {
		fallBack(hc, base, job) // want `GET /crews/free.*recursion of Staff`
		return
	}
	job.Crew = resp
}

func fallBack(hc *http.Client, base string, job *Job) {
	Staff(hc, base, job)
}
