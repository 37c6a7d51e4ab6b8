// desk/banner/

import { recordForm } from "../forms/form.js";

recordForm();
