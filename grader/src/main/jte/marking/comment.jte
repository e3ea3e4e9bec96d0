@param String text
@param String boxId = null
<label class="comment"><b>Comment to the student</b>
<textarea id="${boxId}" name="comment" rows="3" dir="auto" placeholder="Comment to the student">${text}</textarea></label>
<ol class="bank" aria-label="Comments to use again"></ol>
