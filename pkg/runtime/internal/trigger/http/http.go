// Package http is the trigger that sends a request.
package http

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

// An answer is read only so that its connection can be used again. Past these limits a new one is cheaper.
const (
	maxDrained   = 256 << 10
	drainTimeout = time.Second
)

type action struct {
	keys       keys.Reader
	guard      *triggerspec.Guard
	allowed    []int32
	network    network
	transports *remote.Clients[*transport]
	// last serves every firing of a trigger whose template has no parameters.
	last atomic.Pointer[target]
}

// New returns the action of an http trigger.
func New(env trigger.Env) (trigger.Action, error) {
	a := &action{
		keys:       env.Keys,
		guard:      env.Guard,
		network:    network{guard: addresses.Guard{}.Check, proxy: http.ProxyFromEnvironment},
		transports: remote.NewClients((*transport).close),
	}
	if env.Policy != nil && env.Policy.Status != nil {
		a.allowed = env.Policy.Status.Allow
	}
	return a, nil
}

func (a *action) Close() { a.transports.Close() }

func (a *action) Run(ctx context.Context, attempt *trigger.Attempt) (err error) {
	to := a.last.Load()
	if to == nil || to.template != attempt.Template {
		if to, err = newTarget(attempt.Template); err != nil {
			return trigger.Rejected(err)
		}
		to.guard = a.guard
		a.last.Store(to)
	}
	if err := a.send(ctx, to, attempt); err != nil {
		return fmt.Errorf("%s to %s: %w", to.method, to.url.Host, err)
	}
	return nil
}

func (a *action) send(ctx context.Context, to *target, attempt *trigger.Attempt) error {
	shared, err := a.transports.Get(to.tlsKey, func() (*transport, error) {
		config, err := a.keys.TLS(to.template.HTTP.TLS)
		if err != nil {
			return nil, err
		}
		return a.network.newTransport(a.network.transport(config)), nil
	})
	if err != nil {
		return fmt.Errorf("tls: %w", err)
	}
	defer shared.Release()
	deadline := time.Now().Add(to.timeout)
	to.prepare.Do(func() { to.prepared = shared.Client.prepare(to) })
	post := to.prepared.post(to, attempt)
	if post == nil {
		return a.sendBy(ctx, shared.Client, deadline, to, attempt)
	}
	switch status, location, err := shared.Client.send(ctx, post); {
	case err != nil:
		return explain(err)
	case location != "":
		return a.sendBy(ctx, &redirected{shared.Client, status, location}, deadline, to, attempt)
	default:
		return a.checkStatus(status)
	}
}

// sendBy sends any request, and follows its redirects.
func (a *action) sendBy(ctx context.Context, transport http.RoundTripper, deadline time.Time, to *target, attempt *trigger.Attempt) error {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	request, err := to.request(ctx, attempt, a.keys)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Transport: transport, CheckRedirect: to.redirect}).Do(request)
	if trigger.IsRejected(err) {
		return errors.Unwrap(err) // The client has added the URL.
	} else if err != nil {
		return explain(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusSwitchingProtocols && response.ContentLength != 0 {
		defer time.AfterFunc(drainTimeout, cancel).Stop()
		_, _ = io.CopyN(io.Discard, response.Body, maxDrained+1) // The status alone decides.
	}
	return a.checkStatus(response.StatusCode)
}

func explain(err error) error {
	if err = remote.Cause(err); errors.Is(err, errRestricted) {
		return trigger.Rejected(err)
	}
	return err
}

func (a *action) checkStatus(status int) error {
	var rule string
	if len(a.allowed) > 0 {
		if slices.ContainsFunc(a.allowed, func(code int32) bool { return int(code) == status }) {
			return nil
		}
		rule = ", which policy.status.allow does not list"
	} else if status/100 == 2 {
		return nil
	}
	if status >= http.StatusMovedPermanently && status <= http.StatusSeeOther {
		rule = ", a redirect that would drop the method or the payload; set url to the new address, or list the code in policy.status.allow"
	}
	return trigger.ByStatus(status, fmt.Errorf("the answer was %s%s", strings.TrimSpace(fmt.Sprint(status, " ", http.StatusText(status))), rule))
}
