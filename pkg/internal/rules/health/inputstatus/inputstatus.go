// Package inputstatus finds the routes and filters that run well and yet let nothing in, from what their pods report.
// Its conditions exist only while they are False, and do not count towards Ready.
package inputstatus

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// The types of the conditions.
const (
	RequestsAuthenticated = "RequestsAuthenticated"
	FilterPathsFound      = "FilterPathsFound"
)

// maxConfirmed bounds what status remembers. What the present pods report comes first.
const maxConfirmed = 1000

// Object is whose conditions they are. Kind is in lower case.
type Object struct{ Kind, Namespace, Name string }

// Problem is a False condition.
type Problem struct{ Type, Reason, Message string }

// Judge returns an object's problems, and what its status.confirmed becomes. That list outlasts the pods, so that
// a stray request or a rare event after a restart is not taken for all there has been.
func Judge(kind string, object metav1.Object, stored []string, pods []podstatus.Inputs) (problems []Problem, confirmed []string) {
	routes, paths := map[string][]podstatus.RouteAuth{}, map[string]podstatus.FilterPath{}
	for _, pod := range pods {
		for id, route := range pod.Routes {
			routes[id] = append(routes[id], route)
			if route.Accepted {
				confirmed = append(confirmed, id)
			}
		}
		for id, path := range pod.Paths {
			path.Absent += paths[id].Absent
			paths[id] = path
			if path.Confirmed {
				confirmed = append(confirmed, id)
			}
		}
	}
	isConfirmed := map[string]bool{}
	for _, id := range slices.Concat(confirmed, stored) {
		isConfirmed[id] = true
	}

	var refusing, absent []string
	for id, reports := range routes {
		if cause := judgeRoute(reports, isConfirmed[id]); cause != "" {
			refusing = append(refusing, cause)
		}
	}
	optional := "," + strings.Join(strings.Fields(object.GetAnnotations()[kinds.OptionalAnnotation]), "") + ","
	for id, path := range paths {
		if !isConfirmed[id] && path.Absent >= podstatus.EnoughAbsent && !strings.Contains(optional, ","+strings.ReplaceAll(path.Path, " ", "")+",") {
			absent = append(absent, fmt.Sprintf("%.260s: its filter has let no event pass, and the path %.200s has been absent from every one", path.Part, path.Path))
		}
	}
	add := func(conditionType, reason string, causes []string) {
		if len(causes) > 0 {
			slices.Sort(causes)
			fix := Fix(Object{kind, object.GetNamespace(), object.GetName()}, conditionType)
			problems = append(problems, Problem{conditionType, reason, check.Join(causes) + fixPrefix + fix})
		}
	}
	add(RequestsAuthenticated, reasons.AuthenticationFailing, refusing)
	add(FilterPathsFound, reasons.PathAbsent, absent)
	return problems, bounded(isConfirmed, confirmed)
}

func bounded(all map[string]bool, reported []string) []string {
	slices.Sort(reported)
	isOld := func(id string) int {
		if _, isReported := slices.BinarySearch(reported, id); isReported {
			return 0
		}
		return 1
	}
	ids := slices.SortedFunc(maps.Keys(all), func(a, b string) int { return cmp.Or(isOld(a)-isOld(b), cmp.Compare(a, b)) })
	ids = ids[:min(len(ids), maxConfirmed)]
	slices.Sort(ids)
	return ids
}

// judgeRoute returns "" unless the route refuses its sender. One that has worked needs more evidence than a scanner gives.
func judgeRoute(pods []podstatus.RouteAuth, hasWorked bool) string {
	var all podstatus.RouteAuth
	for _, pod := range pods {
		if pod.Accepted && !pod.Lasting {
			return ""
		}
		all.Part, all.Field, all.Missing = pod.Part, max(all.Field, pod.Field), all.Missing+pod.Missing
		all.Wrong, all.Lasting = all.Wrong || pod.Wrong, all.Lasting || pod.Lasting
	}
	credential := "token"
	if all.Field == "webhookSecret" {
		credential = "signature"
	}
	switch {
	case hasWorked && all.Lasting:
		return fmt.Sprintf("%.260s: it used to accept requests, and now refuses every one: the %s does not fit %s", all.Part, credential, all.Field)
	case !hasWorked && all.Wrong:
		return fmt.Sprintf("%.260s: every request has been refused: the %s does not fit %s", all.Part, credential, all.Field)
	case !hasWorked && all.Missing >= podstatus.EnoughMissing:
		return fmt.Sprintf("%.260s: every request has been refused: none has the %s that %s asks for", all.Part, credential, all.Field)
	}
	return ""
}

const fixPrefix = ". To mend that, "

// Fix says what to do about a condition.
func Fix(object Object, conditionType string) string {
	if conditionType == RequestsAuthenticated {
		return "give the sender the value of the Secret key that this field names, or correct that key. This clears with the first request that passes"
	}
	look := "paths begin at the payload's top level, such as body"
	if object.Kind == "sensor" {
		look = fmt.Sprintf("millrace tail -n %s eventsource/<name> shows the payloads", object.Namespace)
	}
	return fmt.Sprintf("correct the path (%s), or if it is right and rare, list it in the annotation %s: kubectl edit -n %s %s/%s",
		look, kinds.OptionalAnnotation, object.Namespace, object.Kind, object.Name)
}

// Cause returns a condition's message without its fix.
func Cause(object Object, conditionType, message string) string {
	return strings.TrimSuffix(message, fixPrefix+Fix(object, conditionType))
}
