// Package reader sees each stored event through to its end, for a Subscription and for a Sensor's trigger alike.
//
// An event ends as done (delivered, filtered out or dead-lettered), as skipped by a person, or as failed: set aside on
// the bus with its cause, until someone retries or skips it. The position moves past an event only once it has ended
// or has been set aside.
//
// A Reader has these parts, all under one lock:
//
//   - The window holds what has been read, in the order of the bus, and acknowledges its finished front.
//   - A lane holds the unfinished tasks of one key. Only its first is attempted.
//   - Workers take ready lanes from the queue, whose Pacer limits the attempts at a failing target.
//   - A lane that is stuck while others go on is copied to the bus, which lets the window move past it.
//     Its tasks are held there, and still attempted in order.
package reader
