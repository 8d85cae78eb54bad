package sudoku.userinterface;

import sudoku.problemdomain.text.Message;

/** A bar of a chart. The tallest value fills the chart's height. */
public record Bar(double value, Card.Tone tone, Message tip) {}
