// A form's date and time, for as long as they are the form's suggestions and not the user's words.

import { longDate } from "../text.js";

export class Dating {
  /** `setOn` is the day on which the date was last set. */
  state = {};

  constructor(form, campaign) {
    this.campaign = campaign;
    this.date = form.querySelector("[data-default=today]");
    this.time = form.querySelector("[data-default=now]");
  }

  reset() {
    const today = this.campaign.today();
    this.state = { setOn: today, timeGiven: false, clock: this.campaign.now() };
    if (this.date) this.date.value = today;
  }

  /** Notes that the user, or a link, has set a control. */
  given(name) {
    if (name === this.time?.name) this.state.timeGiven = true;
    if (name !== this.date?.name) return;
    const today = this.campaign.today();
    if (this.state.setOn !== today) this.state.clock = this.campaign.now();
    this.state.setOn = today;
  }

  /** The clock says nothing about another day, and `fits` may rule it out on this one. */
  suggestTime(fits) {
    const { setOn, timeGiven, clock } = this.state;
    if (this.time && !timeGiven) this.time.value = this.date.value === setOn && fits(clock) ? clock : "";
  }

  check(say) {
    const [date, today] = [this.date?.value, this.campaign.today()];
    if (date && date < today && this.state.setOn !== today) {
      say.warn(this.date, `This draft is dated ${longDate(date)}. If you mean today, ${longDate(today)}, change it.`);
    }
  }
}
