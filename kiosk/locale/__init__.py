"""What players read, in Portuguese (Portugal) and English.

Code builds a `Phrase` in English; the edge that shows it picks the language, with
`kiosk.locale.catalog.Translator`.
"""

from kiosk.locale.phrase import Phrase, Problem, Words, counted, listed, say, say_in

__all__ = ["Phrase", "Problem", "Words", "counted", "listed", "say", "say_in"]
